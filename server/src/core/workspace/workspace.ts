import { LIMITS } from '../syntax';
import type { EntryKind, FileSystem } from './file-system';
import { Gitignore } from './gitignore';
import { folderOf, foldersUpFrom, inFolder, isWithin, nameOf } from './paths';
import { decode, withText, type Source } from './source';

/** Enough to tell that a file is past the size limit, in any encoding. */
const MOST_BYTES = LIMITS.size.most * 4 + 4;
const NEVER_WALKED = new Set(['.git', 'node_modules']);
const SUBMODULE_PATH = /^[ \t]*path[ \t]*=[ \t]*(\S.*)$/gm;
const NO_ENTRIES: ReadonlyMap<string, EntryKind> = new Map();

export interface Tree {
  /** Files and symlinks in the folders that are walked, ignored or not. */
  readonly files: readonly string[];
  readonly folders: readonly string[];
  /** Folders that hold a repository of their own, and are not submodules. */
  readonly repositories: readonly string[];
}

/**
 * One repository, or a folder that is in none, with unsaved edits laid over it. Each folder and file is read
 * once and then answered from memory until `changed` names it. Nothing outside the root is ever read.
 */
export class Workspace {
  private readonly listings = new Map<string, ReadonlyMap<string, EntryKind>>();
  private readonly sources = new Map<string, Source | Error>();
  private readonly links = new Map<string, string | undefined>();
  private readonly unsaved = new Map<string, Source>();
  private readonly derived = new Map<unknown, unknown>();
  private gitignore = this.readGitignore();
  private changes = 0;

  constructor(private readonly disk: FileSystem) {}

  /** Grows with every change, saved or not. */
  get revision(): number {
    return this.changes;
  }

  get isRepository(): boolean {
    return this.entries('').has('.git');
  }

  /** A folder's own entries, as they are named on disk. Empty if it cannot be listed. */
  entries(folder: string): ReadonlyMap<string, EntryKind> {
    const real = this.realPath(folder);
    return real === undefined ? NO_ENTRIES : this.list(real);
  }

  /** The path with every symlink followed. Nothing if it is absent, in this very letter case, or leads outside. */
  realPath(path: string): string | undefined {
    let real: string | undefined = '';
    for (const written of path ? path.split('/') : []) {
      const entries = this.list(real);
      const name = entries.has(written) ? written : spellingIn(entries, written);
      if (name === undefined) return undefined;
      real = inFolder(real, name);
      if (entries.get(name) === 'symlink') real = this.follow(real);
      if (real === undefined) return undefined;
    }
    return real;
  }

  /** What a path leads to. A symlink that dangles or leads outside stays a `symlink`. */
  kindOf(path: string): EntryKind | undefined {
    if (this.unsaved.has(path)) return 'file';
    const real = this.realPath(path) ?? path;
    return real === '' ? 'folder' : this.entries(folderOf(real)).get(nameOf(real));
  }

  isSymlink(path: string): boolean {
    return this.entries(folderOf(path)).get(nameOf(path)) === 'symlink';
  }

  /** Whether Git would ignore it. For a path that does not exist, whether it would as a file or as a folder. */
  isIgnored(path: string): boolean {
    if (path === '' || this.gitignore.ignoresFolder(folderOf(path))) return path !== '';
    const kind = this.kindOf(path);
    return (
      (kind !== 'folder' && this.gitignore.ignoresFile(path)) ||
      (kind !== 'file' && this.gitignore.ignoresFolder(path))
    );
  }

  isInSubmodule(path: string): boolean {
    return this.derive(readSubmodules).some((submodule) => isWithin(submodule, path));
  }

  /** A file's content, unsaved edits included. Nothing if it is absent or unreadable. */
  read(path: string): Source | undefined {
    const source = this.tryRead(path);
    return source instanceof Error ? undefined : source;
  }

  /** The same, or the reason why not. */
  tryRead(path: string): Source | Error {
    return this.unsaved.get(path) ?? this.unsaved.get(this.realPath(path) ?? path) ?? this.readSaved(path);
  }

  /** Everything outside ignored folders, submodules and other repositories. Symlinks are not followed. */
  get tree(): Tree {
    return this.derive(walkWhole);
  }

  /** Builds the tree one folder a step, so that a caller can index in the background. */
  *walk(): Generator<number, Tree> {
    const tree = { files: [] as string[], folders: [''], repositories: [] as string[] };
    for (const folder of tree.folders) {
      for (const [name, kind] of this.list(folder)) {
        const path = inFolder(folder, name);
        if (NEVER_WALKED.has(name)) continue;
        if (kind !== 'folder') tree.files.push(path);
        else if (this.gitignore.ignoresFolder(path) || this.isInSubmodule(path)) continue;
        else (this.list(path).has('.git') ? tree.repositories : tree.folders).push(path);
      }
      yield tree.files.length;
    }
    return tree;
  }

  /** Computes something from what is on disk, once, until a file event. `compute` itself is the key. */
  derive<T>(compute: (workspace: Workspace) => T): T {
    if (!this.derived.has(compute)) this.derived.set(compute, compute(this));
    return this.derived.get(compute) as T;
  }

  /** Lays an editor's text over a file; with no text, lifts it again. */
  edit(path: string, text: string | undefined): void {
    if (text === undefined) {
      this.unsaved.delete(path);
    } else {
      const saved = this.readSaved(path);
      this.unsaved.set(
        path,
        withText(saved instanceof Error ? { encoding: 'utf-8', bom: false } : saved, text),
      );
    }
    this.changes += 1;
  }

  /** Forgets what was read of files or folders that were created, changed or deleted. */
  changed(...paths: readonly string[]): void {
    for (const path of paths) {
      if (this.listings.has(path)) forgetWithin(path, this.listings, this.sources);
      for (const folder of foldersUpFrom(folderOf(path))) this.listings.delete(folder);
      this.sources.delete(path);
      if (path === '' || nameOf(path) === '.gitignore') this.gitignore = this.readGitignore();
    }
    this.links.clear();
    this.derived.clear();
    for (const path of paths) if (this.unsaved.has(path)) this.edit(path, this.unsaved.get(path)?.text);
    this.changes += 1;
  }

  private readSaved(path: string): Source | Error {
    const real = this.realPath(path);
    if (real === undefined) {
      return new Error(
        this.isSymlink(path) ? 'it is a symlink that leads nowhere in this repository' : 'no such file',
      );
    }
    let source = this.sources.get(real);
    if (!source) {
      try {
        source = decode(this.disk.read(real, MOST_BYTES));
      } catch (error) {
        source = error instanceof Error ? error : new Error(String(error));
      }
      this.sources.set(real, source);
    }
    return source;
  }

  private list(folder: string): ReadonlyMap<string, EntryKind> {
    let entries = this.listings.get(folder);
    if (!entries) {
      try {
        entries = this.disk.list(folder);
      } catch {
        entries = NO_ENTRIES;
      }
      this.listings.set(folder, entries);
    }
    return entries;
  }

  private follow(symlink: string): string | undefined {
    if (!this.links.has(symlink)) this.links.set(symlink, this.disk.follow(symlink));
    return this.links.get(symlink);
  }

  private readGitignore(): Gitignore {
    return new Gitignore((path) => this.read(path)?.text);
  }
}

/** The same name with its accents stored the other way, as macOS does. */
const spellingIn = (entries: ReadonlyMap<string, EntryKind>, name: string): string | undefined =>
  [name.normalize('NFC'), name.normalize('NFD')].find((spelling) => entries.has(spelling));

function forgetWithin(folder: string, ...caches: Map<string, unknown>[]): void {
  for (const cache of caches) for (const path of cache.keys()) if (isWithin(folder, path)) cache.delete(path);
}

function readSubmodules(workspace: Workspace): string[] {
  const text = workspace.read('.gitmodules')?.text ?? '';
  return Array.from(text.matchAll(SUBMODULE_PATH), ([, path = '']) => path.trim());
}

function walkWhole(workspace: Workspace): Tree {
  const walk = workspace.walk();
  for (;;) {
    const step = walk.next();
    if (step.done) return step.value;
  }
}
