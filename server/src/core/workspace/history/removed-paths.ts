import type { Commit, Removals } from './history';
import { folderOf, isWithin, nameOf } from '../paths';

export interface Removal {
  readonly path: string;
  /** Nothing if it is not committed yet. */
  readonly commit: Commit | undefined;
}

/** The paths that one search found deleted or renamed. Any of them may have come back since. */
export class RemovedPaths {
  /** The last removal of each file, newest first. */
  readonly files = new Map<string, Removal>();
  readonly isComplete: boolean;
  private readonly folders = new Set(['']);
  private readonly names = new Set<string>();

  constructor({ commits, isComplete }: Removals, uncommitted: Iterable<string>) {
    this.isComplete = isComplete;
    for (const path of uncommitted) this.add(path, undefined);
    for (const { commit, paths } of commits) for (const path of paths) this.add(path, commit);
  }

  /** True of a removed file, and of a folder that has lost one. */
  has(path: string): boolean {
    return this.files.has(path) || this.folders.has(path);
  }

  hasName(name: string): boolean {
    return this.names.has(name.normalize());
  }

  /** The removal of a file, or those of a folder's files, newest first. */
  within(path: string): Removal[] {
    const own = this.files.get(path);
    if (own || !this.folders.has(path)) return own ? [own] : [];
    return [...this.files.values()].filter((removal) => isWithin(path, removal.path));
  }

  private add(path: string, commit: Commit | undefined): void {
    if (this.files.has(path)) return;
    this.files.set(path, { path, commit });
    this.names.add(nameOf(path).normalize());
    for (let folder = folderOf(path); !this.folders.has(folder); folder = folderOf(folder)) {
      this.folders.add(folder);
      this.names.add(nameOf(folder).normalize());
    }
  }
}
