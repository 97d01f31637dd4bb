import type { ToolName } from '../config';
import type { Outline } from '../sections';
import { folderOf, type Source, type Workspace } from '../workspace';

/** Where a tool looks. An analysis is one. */
export interface Surroundings {
  readonly workspace: Workspace;
  readonly project: { model(path: string): Outline | undefined };
}

/** Where the agent works. A terminal tool is started in the folder; an editor has the repository open. */
export interface Place {
  readonly folder: string;
  /** The file in hand, for rules that are scoped by a glob. */
  readonly file?: string;
}

export const placeOf = (path: string, isFolder: boolean): Place =>
  isFolder ? { folder: path } : { folder: folderOf(path), file: path };

export interface Chosen {
  readonly path: string;
  readonly importedBy?: string;
  /** Its text stands inside that of the file that imports it. */
  readonly inlined?: boolean;
}

/** Why a tool passes over an AGENTS.md. */
export interface SkipReason {
  /** A clause that follows "not read: ". */
  readonly text: string;
  /** The file that is read in its place. */
  readonly hiddenBy?: string;
}

export interface Choice {
  /** In the order in which the tool reads them. */
  readonly files: readonly Chosen[];
  /** The bytes that the files share. */
  readonly budget?: number;
  /** Asked only about an AGENTS.md in or above the place that is not among `files`. */
  whyNot(path: string): SkipReason;
}

/** A file's content with its secrets concealed, at the same offsets and in as many bytes. */
export type Read = (path: string) => Source;

/** How one coding agent finds and reads a repository's instructions. */
export interface Tool {
  readonly name: ToolName;
  readonly label: string;
  /** Files and folders that show, in or above a folder, that the tool is used there. */
  readonly signs: readonly string[];
  choose(around: Surroundings, place: Place): Choice;
  /** What the tool makes of a chosen file. Its text as it is, if absent. */
  render?(path: string, read: Read, around: Surroundings): string;
}

export const hiddenBy = (path: string): SkipReason => ({ text: `${path} is read instead`, hiddenBy: path });

export const OUTSIDE_A_REPOSITORY: SkipReason = {
  text: 'outside a repository, only the working folder counts',
};
