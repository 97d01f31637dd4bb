import { nameOf, resolvePath } from '../../workspace';
import {
  extensionOf,
  foldersAround,
  hasSourceExtension,
  isPlaceholder,
  wordSet,
  type PathClaim,
} from '../read';
import { locatePath, parentsOf } from './locate-path';
import { manifestsOf } from '../../manifests';
import { inOtherCase, nearestPath, type Replacement } from './nearest';
import { namesLike, stemOf } from './siblings';
import { perCitation, type Viewpoint } from './viewpoint';

export interface Absence {
  /** Where it should be. */
  readonly expected: string;
  /** The folder that it starts in exists. If not, only the company that it keeps shows it to be a path here. */
  readonly isAnchored: boolean;
  readonly replacement: Replacement | undefined;
}

/** Folders that people leave out when they shorten a path. */
const SKIPPED_FOLDERS = wordSet('src main java kotlin lib');
const LONG_PATH = 4;
const HOST_NAME = /^[\w-]+(?:\.[\w-]+){0,4}\.(?:com|org|io|net|dev|ai|app|co|gov|edu)(?:\/|$)/;
const HOST_IN_A_COUNTRY = /^[a-z\d-]+(?:\.[a-z\d-]+){1,4}\.[a-z]{2}\//;
const PHP_NAMESPACE = /^(?:[A-Z]\w*\\)+(?:[A-Z]\w*)?$/;
const RPC_METHOD = /^[a-z]+\/(?:list|call|get|set|read|send|cancel|subscribe|unsubscribe)$/;
const BRANCH_NAME =
  /^(?:feat|feature|fix|docs|test|tests|chore|ci|build|release|perf|agent|claude|codex)\/[^/]+$/;
/** Tools make their own dot-folders, and the settings in them, when they first need them. */
const SETTINGS = /\.(?:json|toml|ya?ml)$/;
const FOLDER_OF_A_TOOL = /^\.(?!github\b)\w/;
/** Generated guides report on this file whether it is there or not. */
const COPILOT_RULES = '.github/copilot-instructions.md';
const SUFFIX_OR_PRODUCT = /^[._]|^[A-Z]\w*\.js$/;
const YAML = /\.ya?ml$/;
const JAVASCRIPT = /^[cm]?jsx?$/;
const TYPESCRIPT = /^[cm]?tsx?$/;

const isUnderHedge = ({ parent }: PathClaim): boolean =>
  !!parent && (parent.hedge() !== undefined || isUnderHedge(parent));

/** By words of its own. A title or an "e.g." speaks of a whole list, and is weighed against the rest of that. */
function isHedged(claim: PathClaim): boolean {
  const own = claim.hedge();
  return (own === 'example' ? isPlaceholder(claim.path) : own !== undefined) || isUnderHedge(claim);
}

const isNameOfAnotherSort = ({ path, text }: PathClaim): boolean =>
  HOST_NAME.test(path) || HOST_IN_A_COUNTRY.test(text) || PHP_NAMESPACE.test(text);

/** Whether the text alone makes it a path that should be in this repository. */
function isAsserted(claim: PathClaim): boolean {
  const { path, form, role, isRoot } = claim;
  if (isRoot || isHedged(claim) || isNameOfAnotherSort(claim)) return false;
  if (path === COPILOT_RULES || (FOLDER_OF_A_TOOL.test(path) && (form !== 'file' || SETTINGS.test(path))))
    return false;
  if (path.startsWith('/')) return hasSourceExtension(path) && path.lastIndexOf('/') > 0;
  if (form === 'plain')
    return role === 'entry' || (path.includes('/') && !BRANCH_NAME.test(path) && !RPC_METHOD.test(path));
  return (
    path.includes('/') || form === 'folder' || (hasSourceExtension(path) && !SUFFIX_OR_PRODUCT.test(path))
  );
}

/** Nothing if a path is there, may rightly not be, or may be no path at all. */
export const absenceOf = perCitation<PathClaim, Absence | undefined>((viewpoint, cited) => {
  const { claim, setting } = cited;
  if (claim.role === 'argument' || locatePath(viewpoint, cited).length || !isAsserted(claim))
    return undefined;
  if (resolvePath(viewpoint.folder, claim.path) === undefined) return undefined;

  const named = foldersAround(cited);
  const bases = parentsOf(viewpoint, cited) ?? viewpoint.basesAround(named, { search: true });
  const candidates = viewpoint.candidates(claim.path, bases);
  const gapOf = (path: string) => namesIn(path.slice(viewpoint.nearestExisting(path).length));
  const expected =
    candidates.find((path) => inOtherCase(viewpoint, path)) ??
    candidates.toSorted((a, b) => gapOf(a) - gapOf(b))[0];
  if (expected === undefined || isShorthand(viewpoint, claim)) return undefined;
  const depth = namesIn(claim.path);
  // So much of it exists that the other folders in the reader's mind do not matter.
  const isPlaced = depth > 2 && gapOf(expected) === 1;
  if (!isPlaced && viewpoint.isAstray(setting.folders)) return undefined;
  if (claim.form === 'folder' && FOLDER_OF_A_TOOL.test(expected)) return undefined;
  const likely = isPlaced ? candidates.filter((path) => gapOf(path) === 1) : candidates;
  if (likely.some((path) => needNotExist(viewpoint, claim, path))) return undefined;

  const replacement = nearestPath(viewpoint, claim.text, expected);
  const startsWell = gapOf(expected) < depth || (depth > 1 && replacement?.isCertain === true);
  const isRequired = claim.role === 'requirement';
  if ((isRequired || !startsWell) && viewpoint.isAstray(named)) return undefined;
  if ((claim.form === 'plain' || !startsWell) && startsInPackage(viewpoint, claim)) return undefined;
  if (!startsWell && (claim.path.startsWith('/') || isInAnotherCheckout(viewpoint, claim))) return undefined;
  if (claim.form === 'plain' && claim.role !== 'entry' && (!startsWell || gapOf(expected) > 1))
    return undefined;
  return { expected, isAnchored: startsWell || isRequired, replacement };
});

const needNotExist = (viewpoint: Viewpoint, claim: PathClaim, path: string): boolean =>
  viewpoint.mayBeAbsent(path) ||
  isModule(viewpoint, claim, path) ||
  // A program takes its local settings under either spelling, and people ignore the one that they use.
  viewpoint.workspace.isIgnored(path.replace(YAML, (ending) => (ending === '.yml' ? '.yaml' : '.yml')));

const startsInPackage = ({ workspace }: Viewpoint, { path }: PathClaim) =>
  manifestsOf(workspace)
    .package.all()
    .some(({ name }) => name && path.startsWith(`${name}/`));

/** A sentence that spells out a long path, of which neither end is here, points into some other project. */
const isInAnotherCheckout = ({ workspace }: Viewpoint, { path, role }: PathClaim) =>
  role === 'mention' && namesIn(path) >= LONG_PATH && !workspace.named(nameOf(path)).length;

const namesIn = (path: string) => path.split('/').filter((name) => !/^\.*$/.test(name)).length;

/** An import's spelling: a file with no extension, a compiled one, or a symbol for one. */
function isModule({ workspace }: Viewpoint, claim: PathClaim, path: string): boolean {
  if (claim.form === 'folder') return false;
  const name = nameOf(path);
  const beside = namesLike(workspace, path);
  if (beside.some((other) => other.startsWith(`${name}.`))) return true;
  if (JAVASCRIPT.test(extensionOf(name)))
    return (
      claim.role === 'mention' &&
      beside.some((other) => TYPESCRIPT.test(extensionOf(other)) && stemOf(other) === stemOf(name))
    );
  if (hasSourceExtension(name)) return false;
  const [owner] = name.split('.', 1);
  return beside.some((other) => other === owner || (hasSourceExtension(other) && stemOf(other) === owner));
}

/** A path that exists once the checkout's name is taken off its front, or a skipped `src` is put back. */
function isShorthand(viewpoint: Viewpoint, { path }: PathClaim): boolean {
  const [first = '', ...rest] = path.split('/');
  if (!rest.length || SKIPPED_FOLDERS.has(first)) return false;
  if (!viewpoint.existing(first, viewpoint.folders).length && viewpoint.existing(rest.join('/'), ['']).length)
    return true;
  const shortened = (whole: string) =>
    `/${whole
      .split('/')
      .filter((name) => !SKIPPED_FOLDERS.has(name))
      .join('/')}`;
  const ending = `/${path}`;
  return viewpoint.workspace
    .named(nameOf(path))
    .some((other) => !other.endsWith(ending) && shortened(other).endsWith(ending));
}
