import { folderOf, inFolder, isWithin, resolvePath } from '../../workspace';
import {
  citationsOfKind,
  foldersAround,
  isTakenBack,
  wordSet,
  type Citation,
  type Cited,
  type ScriptClaim,
  type CommandTool,
} from '../read';
import {
  fitsPattern,
  manifestsOf,
  mayDefine,
  type Manifest,
  type Manifests,
  type Runner,
  type Script,
} from '../../manifests';
import { nearestName } from './nearest';
import { perCitation, type Viewpoint } from './viewpoint';

/** Binaries whose names are no part of their packages' names, or that are often installed outside the project. */
const BINARIES = wordSet(`
  attw babel biome changeset cz eslint jest ng node nuxi nx playwright prettier prisma run-p run-s sb svelte-kit sv
  tsc tsgo tsserver tsx turbo vite vitest vp wrangler`);
/** Names that are scripts even when a dependency has the word in its name. */
const USUAL_SCRIPTS = wordSet(
  'build check clean dev docs format generate lint preview start test types typecheck watch',
);
/** With one of these about, the Makefile that counts is made by a build tool. */
const MAKEFILE_MAKERS = [
  'CMakeLists.txt',
  'configure',
  'configure.ac',
  'Makefile.am',
  'Makefile.in',
  'Makefile.PL',
];
const SHORTEST_TELLING_NAME = 4;
const PLAIN_SELECTOR = /^[\w@./*-]+$/;

export const runnerOf = (tool: CommandTool): Runner =>
  tool === 'make' || tool === 'just' || tool === 'task' ? tool : 'package';

const manifestsFor = ({ workspace }: Viewpoint, tool: CommandTool): Manifests =>
  manifestsOf(workspace)[runnerOf(tool)];

type Command = Cited<ScriptClaim>;

/** The manifests that a command would be run against, likeliest first. */
export function manifestsAround(viewpoint: Viewpoint, command: Command): Manifest[] {
  const { tool, folder, file, packages } = command.claim;
  const manifests = manifestsFor(viewpoint, tool);
  if (packages) return packages.flatMap((selector) => selected(viewpoint, selector));
  const bases = viewpoint.basesAround(foldersAround(command), { search: false });
  const folders = folder === undefined ? bases : viewpoint.existing(folder, bases);
  if (file !== undefined) return viewpoint.existing(file, folders).map((path) => manifests.at(path));
  const looksUp = tool !== 'make' || folder === undefined;
  const nearest = folders.flatMap((one) =>
    looksUp ? manifests.upFrom(one).slice(0, 1) : (manifests.in(one) ?? []),
  );
  return [...new Set(nearest)];
}

function selected(viewpoint: Viewpoint, written: string): Manifest[] {
  const all = manifestsOf(viewpoint.workspace).package.all();
  const selector = written.replace(/^\.{3}\^?|\^?\.{3}$/g, '');
  if (selector !== written || !PLAIN_SELECTOR.test(selector)) return [...all];
  const folder = resolvePath('', selector) ?? selector;
  return all.filter(
    ({ name = '', path }) =>
      [name, name.replace(/^@[^/]*\//, '')].some((one) => fitsPattern(selector, one)) ||
      fitsPattern(folder, folderOf(path)) ||
      isWithin(folder, path),
  );
}

/** `just docs build` runs the recipe `build` of the module `docs`. */
function nameIn({ scripts, patterns }: Manifest, { text, next }: ScriptClaim): string {
  const prefix = `${text}::`;
  const isModule =
    next && /^[\w-]+$/.test(next) && [...scripts.keys(), ...patterns].some((name) => name.startsWith(prefix));
  return isModule ? prefix + next : text;
}

const saysWhere = ({ folder, file, packages }: ScriptClaim) => (folder ?? file ?? packages) !== undefined;

/** What a command runs. More than one script if it runs in several packages, or if we cannot tell in which. */
export const scriptsRunBy = perCitation<ScriptClaim, readonly Script[]>((viewpoint, command) => {
  const { claim } = command;
  const definedIn = (manifests: readonly Manifest[]) =>
    manifests.flatMap((manifest) => manifest.scripts.get(nameIn(manifest, claim)) ?? []);
  const near = definedIn(manifestsAround(viewpoint, command));
  if (near.length || saysWhere(claim)) return claim.packages ? near : near.slice(0, 1);
  return definedIn(manifestsFor(viewpoint, claim.tool).all());
});

interface MissingScript {
  readonly name: string;
  readonly manifests: readonly Manifest[];
  readonly replacement: string | undefined;
}

/** Nothing if the script is defined, or may be. One that another folder defines may be meant to be run there. */
const missingScriptOf = perCitation<ScriptClaim, MissingScript | undefined>((viewpoint, command) => {
  const { claim } = command;

  const defines = (manifest: Manifest) => mayDefine(manifest, nameIn(manifest, claim));
  const around = manifestsAround(viewpoint, command);
  if (around.some(defines) || isTakenBack(command) || viewpoint.runsOutOfSight(command)) return undefined;

  const everywhere = manifestsFor(viewpoint, claim.tool).all();
  const manifests = around.length || saysWhere(claim) ? around : everywhere;
  const [first] = manifests;
  if (!first || manifests.some(defines) || isProvidedOtherwise(viewpoint, claim, manifests)) return undefined;
  // Yarn finds a script with a colon in its name in any workspace.
  const mayRunElsewhere = !saysWhere(claim) || (claim.tool === 'yarn' && claim.text.includes(':'));
  const name = nameIn(first, claim);
  if (mayRunElsewhere && everywhere.some(({ scripts }) => scripts.has(name))) return undefined;
  const names = new Set(manifests.flatMap(({ scripts }) => [...scripts.keys()]));
  return { name, manifests, replacement: name === claim.text ? nearestName(name, [...names]) : undefined };
});

const entersASubmodule = perCitation<ScriptClaim, boolean>((viewpoint, { claim: { folder, trail = [] } }) =>
  (folder === undefined ? trail : [folder])
    .flatMap((written) => viewpoint.existing(written, viewpoint.folders))
    .some((path) => viewpoint.workspace.isInSubmodule(path)),
);

/** Once a file runs a tool in a submodule, its other commands may be meant for manifests that we cannot read. */
export function missingScripts(viewpoint: Viewpoint, citations: readonly Citation[]) {
  const commands = citationsOfKind(citations, 'script');
  const missing = commands.flatMap((citation) => {
    const script = missingScriptOf(viewpoint, citation);
    return script ? { citation, ...script } : [];
  });
  if (!missing.length) return missing;
  const abroad = new Set(
    commands.filter((command) => entersASubmodule(viewpoint, command)).map(({ claim }) => claim.tool),
  );
  return missing.filter(({ citation: { claim } }) => saysWhere(claim) || !abroad.has(claim.tool));
}

function isProvidedOtherwise(
  viewpoint: Viewpoint,
  claim: ScriptClaim,
  manifests: readonly Manifest[],
): boolean {
  const { workspace } = viewpoint;
  const { tool, text } = claim;
  const hasBeside = (...names: string[]) =>
    manifests.some(({ path }) => names.some((name) => workspace.kindOf(inFolder(folderOf(path), name))));
  if (tool === 'make')
    return (
      text.includes('.') ||
      hasBeside(`${text}.c`, ...MAKEFILE_MAKERS) ||
      viewpoint.existing('CMakeLists.txt', viewpoint.folders).length > 0
    );
  if (runnerOf(tool) !== 'package') return false;
  if (text === 'env' || (text === 'start' && hasBeside('server.js'))) return true;
  if (!claim.mayBeBinary || text.includes(':') || USUAL_SCRIPTS.has(text)) return false;
  if (BINARIES.has(text) || hasBeside(`node_modules/.bin/${text}`, `${text}.ts`, `${text}.js`)) return true;
  const [firstWord = text] = text.split('-');
  const provides = (dependency: string) =>
    (text.length >= SHORTEST_TELLING_NAME && dependency.includes(text)) ||
    dependency.split(/[@/-]/).includes(text) ||
    (!USUAL_SCRIPTS.has(firstWord) && dependency.split(/[@/]/).includes(firstWord));
  return manifestsOf(workspace)
    .package.all()
    .some(({ tools }) => tools.some(provides));
}
