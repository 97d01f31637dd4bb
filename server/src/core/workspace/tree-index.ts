import type { Entries, EntryKind } from './file-system';
import { inFolder, nameOf } from './paths';

export interface Tree {
  /** Files and symlinks in the folders that are walked, ignored or not. */
  readonly files: readonly string[];
  readonly folders: readonly string[];
  /** Folders that hold a repository of their own, and are not submodules. */
  readonly repositories: readonly string[];
}

/** What one folder adds to the tree. It holds for as long as the folder has this very listing. */
interface Branch {
  readonly entries: Entries;
  readonly files: readonly string[];
  readonly folders: readonly string[];
}

const NEVER_WALKED = new Set(['.git', 'node_modules']);

/** The tree and the paths of each name in it. After a change, only the folders that differ are looked at again. */
export class TreeIndex {
  private readonly branches = new Map<string, Branch>();
  private byName: Map<string, Set<string> | string> | undefined;
  private current: Tree | undefined;
  private generation = 0;

  constructor(
    private readonly list: (folder: string) => Entries,
    private readonly isLeftOut: (path: string, kind: EntryKind) => boolean,
  ) {}

  get tree(): Tree {
    if (this.current) return this.current;
    const walk = this.walk();
    for (;;) {
      const step = walk.next();
      if (step.done) return step.value;
    }
  }

  /** Yields the number of files so far after each folder. A change on the way makes it go round again. */
  *walk(): Generator<number, Tree> {
    while (!this.current) {
      const { generation } = this;
      const tree = { files: [] as string[], folders: [] as string[], repositories: [] as string[] };
      const queue = [''];
      for (const folder of queue) {
        const entries = this.list(folder);
        if (folder && entries.has('.git')) {
          tree.repositories.push(folder);
          continue;
        }
        const branch = this.branchOf(folder, entries);
        tree.folders.push(folder);
        for (const file of branch.files) tree.files.push(file);
        for (const inner of branch.folders) queue.push(inner);
        yield tree.files.length;
      }
      if (generation === this.generation) this.finish(tree);
    }
    return this.current;
  }

  /** The files and folders with this name. */
  named(name: string): string[] {
    const { folders } = this.tree;
    if (!this.byName) {
      this.byName = new Map();
      for (const folder of folders) this.addNames(this.branches.get(folder));
    }
    const paths = this.byName.get(name) ?? [];
    return typeof paths === 'string' ? [paths] : [...paths].sort();
  }

  /** Some listing has changed. */
  outdate(): void {
    this.current = undefined;
    this.generation += 1;
  }

  /** Which folders are left out has changed. */
  reset(): void {
    this.outdate();
    this.branches.clear();
    this.byName = undefined;
  }

  private branchOf(folder: string, entries: Entries): Branch {
    const known = this.branches.get(folder);
    if (known?.entries === entries) return known;
    const branch = { entries, files: [] as string[], folders: [] as string[] };
    for (const [name, kind] of entries) {
      if (NEVER_WALKED.has(name)) continue;
      const path = inFolder(folder, name);
      if (!this.isLeftOut(path, kind)) (kind === 'folder' ? branch.folders : branch.files).push(path);
    }
    this.removeNames(known);
    this.addNames(branch);
    this.branches.set(folder, branch);
    return branch;
  }

  private finish(tree: Tree): void {
    this.current = tree;
    if (this.branches.size === tree.folders.length) return;
    const reached = new Set(tree.folders);
    for (const [folder, branch] of this.branches) {
      if (reached.has(folder)) continue;
      this.removeNames(branch);
      this.branches.delete(folder);
    }
  }

  /** Most names have one path, and a set for each would triple the memory. */
  private addNames(branch: Branch | undefined): void {
    if (!this.byName || !branch) return;
    for (const path of [...branch.files, ...branch.folders]) {
      const name = keyOf(path);
      const known = this.byName.get(name);
      if (typeof known === 'object') known.add(path);
      else this.byName.set(name, known === undefined ? path : new Set([known, path]));
    }
  }

  private removeNames(branch: Branch | undefined): void {
    if (!this.byName || !branch) return;
    for (const path of [...branch.files, ...branch.folders]) {
      const known = this.byName.get(keyOf(path));
      if (typeof known === 'object' && known.size > 1) known.delete(path);
      else this.byName.delete(keyOf(path));
    }
  }
}

const keyOf = (path: string) => nameOf(path).normalize();
