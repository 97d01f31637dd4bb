import { folderOf, inFolder, nameOf, resolvePath, type Workspace } from '../workspace';
import { ANY_NAME, fitsPattern, ManifestBuilder, type Manifest } from './manifest';
import { MakeVariables, outsideReferences } from './make-variables';
import { readManifestLines, type ManifestLine } from './lines';

const RECIPE_INDENT = /^\t/;
const INCLUDE = /^\s*(-|s)?include\s+(\S.*)$/;
const ASSIGNMENT = /^\s*(?:(?:export|override)\s+)?([\w.-]+)\s*(\+|\?|!|:{1,3})?=(.*)$/;
const DIRECTIVE = /^\s*(?:ifn?eq|ifn?def|else|endif|export|unexport|vpath|override)\b(?![-:])/;
const DEFINE = /^\s*(?:(?:export|override)\s+)?define\s/;
const GENERATES_RULES = /^\s*\$[({](?:eval|foreach|call)\s/;
const SETTINGS_FILE = /(?:^|[/.])env\b|\.(?:d|deps|conf|config|properties)$/;
const WORD = /\S+/g;

interface Reading {
  readonly workspace: Workspace;
  readonly manifest: ManifestBuilder;
  readonly variables: MakeVariables;
  readonly phony: string[];
  /** Some rules are written by make itself, under names that we cannot work out. */
  hasComputedRules: boolean;
}

/** Reads rules as data. What only running make could tell becomes a pattern, so that it is never called missing. */
export function readMakefile(workspace: Workspace, path: string): Manifest {
  const manifest = new ManifestBuilder(path);
  const reading: Reading = {
    workspace,
    manifest,
    variables: new MakeVariables(),
    phony: [],
    hasComputedRules: false,
  };
  readFile(reading, path);
  // A phony name with no rule does nothing, unless its rule is among the computed ones.
  if (reading.hasComputedRules)
    manifest.patterns.push(
      ...reading.phony.filter((name) => name !== ANY_NAME && !manifest.scripts.has(name)),
    );
  return manifest;
}

function readFile(reading: Reading, path: string): void {
  const { workspace, manifest, variables } = reading;
  if (!manifest.enter(path)) return;
  const source = workspace.read(path);
  if (!source) manifest.leaveOpen();
  let isTemplate = false;
  for (const line of readManifestLines(source?.text ?? '', RECIPE_INDENT)) {
    const code = line.text.split('#', 1)[0] ?? '';
    const [, name, operator, value = ''] = ASSIGNMENT.exec(code) ?? [];
    const [, optional, included] = INCLUDE.exec(code) ?? [];
    reading.hasComputedRules ||= GENERATES_RULES.test(code);
    if (DEFINE.test(code)) isTemplate = true;
    else if (code.trim() === 'endef') isTemplate = false;
    else if (name) variables.assign(name, operator, value);
    else if (included) include(reading, included, Boolean(optional));
    else if (GENERATES_RULES.test(code) && code.includes('eval') && code.includes(':')) manifest.leaveOpen();
    else if (!DIRECTIVE.test(code)) readRule(reading, path, line, code, isTemplate);
  }
}

function readRule(reading: Reading, path: string, line: ManifestLine, code: string, isTemplate: boolean) {
  const { manifest, variables, phony } = reading;
  const plain = outsideReferences(code);
  const colon = plain.indexOf(':');
  if (colon < 0 || plain.slice(0, colon + 2).includes('=')) return;
  const onlySetsVariable = plain.slice(colon).split(';', 1)[0]?.includes('=');
  if (onlySetsVariable) return;
  const head = code.slice(0, colon).trim();
  if (head === '.DEFAULT') manifest.leaveOpen();
  if (head === '.PHONY') for (const name of variables.words(code.slice(colon + 1))) phony.push(name);

  const body = [code.trim(), ...line.recipe.map((line) => `\t${line}`)].join('\n');
  const description = line.text.split('##')[1]?.trim() ?? line.comment;
  for (const { index, 0: word } of plain.slice(0, colon).matchAll(WORD)) {
    const span = { start: line.offset + index, end: line.offset + index + word.length };
    for (const target of variables.words(code.slice(index, index + word.length))) {
      reading.hasComputedRules ||= target === ANY_NAME;
      // A name that is all unknown is a file that make builds, unless a template or `%` stands for any goal.
      if (target.startsWith('.') || (target === ANY_NAME && !isTemplate)) continue;
      manifest.add({ name: target.replaceAll('%', ANY_NAME), path, span, body, description });
    }
  }
}

/** Includes count from the folder where make runs, whichever file names them. */
function include(reading: Reading, written: string, isOptional: boolean): void {
  const { workspace, manifest, variables } = reading;
  for (const word of variables.words(written)) {
    const files = word.startsWith('/') ? [] : filesMatching(workspace, folderOf(manifest.path), word);
    for (const file of files) readFile(reading, file);
    const isKnown = files.length > 0 || SETTINGS_FILE.test(word) || (isOptional && /local/i.test(word));
    if (!isKnown) manifest.leaveOpen();
  }
}

function filesMatching(workspace: Workspace, folder: string, glob: string): string[] {
  const path = glob === ANY_NAME ? undefined : resolvePath(folder, glob);
  if (path === undefined) return [];
  const parent = folderOf(path);
  return [...workspace.entries(parent).keys()]
    .filter((name) => fitsPattern(nameOf(path), name))
    .map((name) => inFolder(parent, name))
    .sort();
}
