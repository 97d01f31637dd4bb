import { memoize, type Span } from '../../syntax';

/** Why the text does not say that a thing is there now. */
export type Hedge = 'negated' | 'planned' | 'optional' | 'elsewhere' | 'example' | 'generated';

/** Searching words for a hedge is slow, and matters only for what turns out not to exist, so it waits to be asked. */
export type LazyHedge = () => Hedge | undefined;

/** What a passage or a listing says. It holds no position in the file, so it survives edits elsewhere. */
interface Said {
  /** As written. */
  readonly text: string;
  /** Counts from the `offset` of its passage or listing. */
  readonly span: Span;
  readonly hedge: LazyHedge;
  /** Folders, as written, that its own sentence, row or script has named, nearest first. */
  readonly nearby: readonly string[];
}

export interface PathClaim extends Said {
  readonly kind: 'path';
  /** With `/` between its names, and none at the end. */
  readonly path: string;
  /** `plain` has neither an extension nor a closing slash, and may be no path at all. */
  readonly form: 'file' | 'folder' | 'plain';
  /**
   * A `mention` stands in a sentence, a `lead` opens a list item or a cell, an `entry` is in a tree, a command
   * cannot run without its `requirement`, and its `argument` may be anything.
   */
  readonly role: 'mention' | 'lead' | 'entry' | 'requirement' | 'argument';
  readonly line?: number;
  /** The entry of a tree that it is drawn under. */
  readonly parent?: PathClaim;
  /** It heads a whole tree, where people write the name of their checkout. */
  readonly isRoot?: boolean;
}

export interface LinkClaim extends Said {
  readonly kind: 'link';
  /** Decoded; `''` for the file itself. */
  readonly path: string;
  readonly fragment: string;
  readonly isImport: boolean;
  /** The link's label, when that repeats the path. */
  readonly label?: Span;
}

export type PackageManager = 'npm' | 'pnpm' | 'yarn' | 'bun';

export type CommandTool = PackageManager | 'make' | 'just' | 'task';

/** Where a command looks for its manifest, when it says so itself. */
export interface Destination {
  /** From `-C`, or a `cd` on the same line. */
  readonly folder?: string;
  /** Where each earlier `cd` of its script has led, latest first. */
  readonly trail?: readonly string[];
  /** From `-f`. */
  readonly file?: string;
  /** From `--filter` or `--workspace`; `*` is every package. */
  readonly packages?: readonly string[];
}

/** A script, target, recipe or task that a command runs. Its `text` is the name. */
export interface ScriptClaim extends Said, Destination {
  readonly kind: 'script';
  readonly tool: CommandTool;
  /** The tool would run a binary of that name too. */
  readonly mayBeBinary: boolean;
  /** The word after the name, which is the recipe if the name is a module of just's. */
  readonly next?: string;
}

/** A package manager at work on the project. Its `text` is the tool's name. */
export interface ManagerClaim extends Said, Destination {
  readonly kind: 'manager';
  readonly tool: PackageManager;
  readonly action: 'install' | 'add' | 'remove' | 'run';
  /** The packages or the script. */
  readonly operands: readonly string[];
  /** From the tool's name to the end of its verb. Absent if there are options, which differ from tool to tool. */
  readonly opening?: Span;
}

export type Claim = PathClaim | LinkClaim | ScriptClaim | ManagerClaim;

/** What the headings, parent bullets and introduction above a claim add to it.  */
export interface Setting {
  /** As written, nearest first. */
  readonly folders: readonly string[];
  readonly hedge: LazyHedge;
}

export const NO_SETTING: Setting = { folders: [], hedge: () => undefined };

/** A claim at its place in a file. */
export interface Citation<Kind extends Claim = Claim> {
  readonly claim: Kind;
  readonly span: Span;
  readonly setting: Setting;
  /** The same number for all in one list, table, tree, script or paragraph. */
  readonly group: number;
}

const byKind = memoize((citations: readonly Citation[]) => {
  const kinds: Record<Claim['kind'], Citation[]> = { path: [], link: [], script: [], manager: [] };
  for (const citation of citations) kinds[citation.claim.kind].push(citation);
  return kinds as { [Kind in Claim as Kind['kind']]: Citation<Kind>[] };
});

export const citationsOfKind = <Kind extends Claim['kind']>(citations: readonly Citation[], kind: Kind) =>
  byKind(citations)[kind];

/** A citation without its place, which is all that its meaning depends on. */
export type Cited<Kind extends Claim = Claim> = Pick<Citation<Kind>, 'claim' | 'setting'>;

/** Only a path can be generated, so any other hedge says more. */
export const strongest = (hedges: readonly (Hedge | undefined)[]): Hedge | undefined =>
  hedges.find((hedge) => hedge && hedge !== 'generated') ?? hedges.find(Boolean);

export const hedgeOf = ({ claim, setting }: Cited): Hedge | undefined =>
  strongest([claim.hedge(), setting.hedge()]);

/** Whether the words around a command say that it need not work. Talk of its output does not. */
export function isTakenBack({ claim, setting }: Cited): boolean {
  const [own, above] = [claim.hedge(), setting.hedge()];
  // What stands under "Examples" is there to be run, and so is the script that runs the examples.
  const hedge = strongest([
    own === 'example' && claim.text.includes('example') ? undefined : own,
    above === 'example' ? undefined : above,
  ]);
  return hedge !== undefined && hedge !== 'generated';
}

/** Folders that a reader has in mind at a citation, as written, nearest first. */
export const foldersAround = ({ claim, setting }: Cited): string[] => [...claim.nearby, ...setting.folders];
