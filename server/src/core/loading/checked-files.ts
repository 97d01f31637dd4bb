import type { Configuration } from '../config';
import { readOutline } from '../sections';
import { folderOf, nameOf, perFile, resolvePath, roleOf, type Source, type Workspace } from '../workspace';
import { AGENTS_FILE, identityOf } from './find-files';
import { importedFile, importsIn } from './imports';
import type { Surroundings } from './tool';
import { isInUse, TOOL_MODELS } from './tools';
import { isVendored } from './vendored';

interface Found {
  readonly files: readonly string[];
  readonly vendored: readonly string[];
}

/** `workspace.derive` makes a new one whenever the disk changes, but not for a keystroke. */
const newVersion = () => ({});

/**
 * Which files are checked: those with a role by name, those that a tool's settings or `include` name, and the Markdown
 * that any of these imports or has moved a section to. An import that is typed counts once its file is saved.
 */
export class CheckedFiles {
  private latest: { inputs: readonly unknown[]; found: Found } | undefined;

  constructor(
    private readonly around: Surroundings,
    private readonly configuration: Configuration,
  ) {}

  get files(): readonly string[] {
    return this.found.files;
  }

  get vendored(): readonly string[] {
    return this.found.vendored;
  }

  get configFiles(): readonly string[] {
    return this.around.workspace.deriveFromNames(byName).config;
  }

  private get found(): Found {
    const { workspace } = this.around;
    const inputs = [workspace.derive(newVersion), ...this.configFiles.map((path) => workspace.read(path))];
    if (!this.latest?.inputs.every((input, index) => input === inputs[index]))
      this.latest = { inputs, found: this.find() };
    return this.latest.found;
  }

  private find(): Found {
    const { around, configuration } = this;
    const { workspace } = around;
    const isWanted = (path: string) => !configuration.of(path).ignored;
    const configured = Object.values(TOOL_MODELS)
      .filter((tool) => isInUse(tool, workspace, configuration.of(AGENTS_FILE), ''))
      .flatMap((tool) => tool.configuredFiles?.(around) ?? [])
      .filter((path) => workspace.kindOf(path) === 'file');
    const named = [...workspace.deriveFromNames(byName).texts, ...configured].filter(isWanted);
    const included = this.configFiles.flatMap((path) => configuration.includedBy(path)).filter(isWanted);

    const paths = new Set([...named.filter((path) => !isVendored(workspace, path)), ...included]);
    for (const path of paths)
      for (const next of filesLedTo(workspace, path, paths)) if (isWanted(next)) paths.add(next);
    const vendored = named.filter((path) => !paths.has(path));
    return { files: oneNameEach(workspace, paths), vendored: oneNameEach(workspace, vendored) };
  }
}

function byName(workspace: Workspace) {
  const paths = workspace.tree.files.filter(roleOf);
  const isConfig = (path: string) => roleOf(path) === 'config';
  return {
    config: oneNameEach(workspace, paths.filter(isConfig)),
    texts: paths.filter((path) => !isConfig(path)),
  };
}

const MARKDOWN_IMPORT = /@((?:\\ |[^\s@\\]){1,255}\.md[cx]?)\b/gi;
const MOVED_SECTION = /(?<![\w/.-])(?:\.{1,2}\/)*docs\/agents\/[^\s()<>[\]`#]{1,255}\.md/g;

/** Read without parsing, since it is asked of every file whenever one is saved. */
const leadsIn = perFile(({ text }: Source) => ({
  imports: Array.from(text.matchAll(MARKDOWN_IMPORT), ([, path = '']) => path.replaceAll('\\ ', ' ')),
  sections: text.match(MOVED_SECTION) ?? [],
}));

const importsOutsideCode = perFile(({ text }: Source) =>
  importsIn(readOutline(text)).map(({ path }) => path),
);

/** The further files that one imports, or links to under `docs/agents/`. */
function filesLedTo(workspace: Workspace, path: string, known: ReadonlySet<string>): string[] {
  const source = workspace.read(path);
  if (!source || roleOf(path) === 'custom-agent') return [];
  const real = identityOf(workspace, path);
  const { imports, sections } = leadsIn(source);
  const imported = imports.flatMap((written) => {
    const target = importedFile(workspace, real, written);
    return target && !known.has(target) && importsOutsideCode(source).includes(written) ? target : [];
  });
  const moved = sections.flatMap((written) => resolvePath(folderOf(real), written) ?? []);
  return [...imported, ...moved].filter(
    (target) =>
      workspace.kindOf(target) === 'file' &&
      !isVendored(workspace, target) &&
      !workspace.isIgnored(folderOf(target)) &&
      !workspace.isInSubmodule(target) &&
      !target.includes('node_modules/'),
  );
}

/** Of several names for one file, AGENTS.md stands for it, then one that has a role, and then the real one. */
function oneNameEach(workspace: Workspace, paths: Iterable<string>): string[] {
  const rank = (path: string) =>
    (nameOf(path) === AGENTS_FILE ? 8 : 0) +
    (roleOf(path) === 'instructions' ? 4 : 0) +
    (roleOf(path) ? 2 : 0) +
    (workspace.isSymlink(path) ? 0 : 1);
  const byTarget = new Map<string, string>();
  for (const path of [...paths].sort()) {
    const target = identityOf(workspace, path);
    const rival = byTarget.get(target);
    if (rival === undefined || rank(path) > rank(rival)) byTarget.set(target, path);
  }
  return [...byTarget.values()].sort();
}
