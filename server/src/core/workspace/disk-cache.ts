import { LIMITS } from '../syntax';
import type { Entries, FileSystem } from './file-system';
import { folderOf, foldersUpFrom, inFolder } from './paths';
import { decode, type Source } from './source';

/** Enough to tell that a file is past the size limit, in any encoding. */
const MAX_BYTES = LIMITS.size.max * 4 + 4;

export const NO_ENTRIES: Entries = new Map();

/**
 * Keeps what is parsed from a manifest or a settings file with that file's content, or what is worked out from a
 * folder with its listing. It goes when a file event or an edit replaces them.
 */
export function perFile<Content extends Source | Entries, Result>(
  read: (content: Content) => Result,
): (content: Content) => Result {
  const results = new WeakMap<Content, Result>();
  return (content) => {
    if (!results.has(content)) results.set(content, read(content));
    return results.get(content) as Result;
  };
}

/** How the disk differs from what had been read of it. */
export interface Differences {
  /** The paths that came or went, and the symlinks that lead elsewhere. */
  readonly names: string[];
  /** The files whose content is no longer what was read. */
  readonly contents: string[];
}

/** What has been read of the disk. Its paths are real: only their last name may be a symlink. */
export class DiskCache {
  private readonly listings = new Map<string, Entries>();
  private readonly sources = new Map<string, Source | Error>();
  private readonly links = new Map<string, string | undefined>();

  constructor(private readonly disk: FileSystem) {}

  hasListed(folder: string): boolean {
    return this.listings.has(folder);
  }

  list(folder: string): Entries {
    let entries = this.listings.get(folder);
    if (!entries) this.listings.set(folder, (entries = this.listAfresh(folder)));
    return entries;
  }

  read(path: string): Source | Error {
    let source = this.sources.get(path);
    if (!source) this.sources.set(path, (source = this.readAfresh(path)));
    return source;
  }

  follow(symlink: string): string | undefined {
    if (!this.links.has(symlink)) {
      const target = this.disk.follow(symlink);
      this.links.set(symlink, target);
      // A change is found by going down the listings, so the target must be reachable through them.
      if (target) for (const folder of foldersUpFrom(folderOf(target))) this.list(folder);
    }
    return this.links.get(symlink);
  }

  /** Looks again at what file events name. Whatever turns out the same keeps its identity. */
  refresh(paths: readonly string[]): Differences {
    const differences: Differences = { names: [], contents: [] };
    const seen = new Set<string>();
    for (const path of paths) {
      // One event may stand for the folders that were made or removed along with it.
      for (const folder of foldersUpFrom(folderOf(path)).reverse()) this.relist(folder, seen, differences);
    }
    for (const path of paths) this.refreshWithin(path, seen, differences);
    for (const [symlink, target] of this.links) {
      if (this.disk.follow(symlink) === target) continue;
      this.links.delete(symlink);
      differences.names.push(symlink);
    }
    return differences;
  }

  private refreshWithin(path: string, seen: Set<string>, differences: Differences): void {
    const known = this.sources.get(path);
    if (known && !areSameSource(known, this.readAfresh(path))) {
      this.sources.delete(path);
      differences.contents.push(path);
    }
    this.relist(path, seen, differences);
    for (const name of this.listings.get(path)?.keys() ?? [])
      this.refreshWithin(inFolder(path, name), seen, differences);
  }

  private relist(folder: string, seen: Set<string>, differences: Differences): void {
    const known = this.listings.get(folder);
    if (!known || seen.has(folder)) return;
    seen.add(folder);
    const entries = this.listAfresh(folder);
    for (const name of new Set([...known.keys(), ...entries.keys()])) {
      if (known.get(name) === entries.get(name)) continue;
      this.listings.set(folder, entries);
      this.forget(inFolder(folder, name), differences);
      differences.names.push(inFolder(folder, name));
    }
  }

  private forget(path: string, differences: Differences): void {
    for (const name of this.listings.get(path)?.keys() ?? []) this.forget(inFolder(path, name), differences);
    this.listings.delete(path);
    this.links.delete(path);
    if (this.sources.delete(path)) differences.contents.push(path);
  }

  private listAfresh(folder: string): Entries {
    try {
      return this.disk.list(folder);
    } catch {
      return NO_ENTRIES;
    }
  }

  private readAfresh(path: string): Source | Error {
    try {
      return decode(this.disk.read(path, MAX_BYTES));
    } catch (error) {
      return error instanceof Error ? error : new Error(String(error));
    }
  }
}

const areSameSource = (a: Source | Error, b: Source | Error): boolean =>
  !(a instanceof Error || b instanceof Error) &&
  a.text === b.text &&
  a.encoding === b.encoding &&
  a.bom === b.bom;
