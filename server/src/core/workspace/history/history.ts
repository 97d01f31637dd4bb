import type { Checkout } from '../checkout';

export interface Commit {
  readonly id: string;
  /** `2026-03-04` */
  readonly date: string;
}

export interface Removals {
  /** Each commit that deleted or renamed files, with their old paths, newest first. */
  readonly commits: readonly { readonly commit: Commit; readonly paths: readonly string[] }[];
  /** False if the search ran out of time before the first commit. */
  readonly isComplete: boolean;
}

/** Narrows a search to the commits after one, or to some files and folders. */
export interface RemovalScope {
  readonly since?: string;
  readonly paths?: readonly string[];
}

export interface Blame {
  /** For each line of a file, the id of the commit that wrote it. */
  readonly lines: readonly string[];
  readonly oldest: string | undefined;
}

/** A commit's paths in the form that `MemoryFileSystem` takes, with no content. A submodule ends in `/`. */
export type CommitListing = Readonly<Record<string, '' | { readonly symlink: string }>>;

export interface FileVersion {
  readonly commit: string;
  readonly path: string;
}

/** A repository's past. Each method rejects when it cannot answer. `HistoryCache` keeps the answers for the rules. */
export interface History {
  /** The id of the commit that is checked out. Rejects if there is none, or if the clone is shallow. */
  head(): Promise<string>;
  /** Answers in a shallow clone too, and before the first commit. */
  checkout(): Promise<Checkout>;
  removals(head: string, scope: RemovalScope): Promise<Removals>;
  /** The files of the last commit that are gone now, each with its new path if a rename is staged. */
  uncommitted(): Promise<ReadonlyMap<string, string | undefined>>;
  /** The same for the files that a commit removed. */
  renames(commit: string): Promise<ReadonlyMap<string, string | undefined>>;
  blame(file: FileVersion): Promise<Blame>;
  /** The commits after `since` that changed a file, newest first. */
  changes(file: FileVersion, since: string): Promise<readonly Commit[]>;
  list(commit: string): Promise<CommitListing>;
  /** Nothing for a file that its commit does not have. */
  read(files: readonly FileVersion[]): Promise<readonly (Uint8Array | undefined)[]>;
}
