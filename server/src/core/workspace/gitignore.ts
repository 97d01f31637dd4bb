import { perFile } from './disk-cache';
import ignore, { type Ignore } from 'ignore';
import { folderOf, foldersUpFrom, inFolder } from './paths';
import type { Source } from './source';

const patternsOf = perFile(({ text }: Source) =>
  ignore({ ignorecase: false, allowRelativePaths: true }).add(text),
);

/** Answers as Git would, from the `.gitignore` files at and above a path. */
export class Gitignore {
  private readonly patterns = new Map<string, Ignore | undefined>();
  private readonly ignoredFolders = new Map([['', false]]);

  constructor(private readonly read: (path: string) => Source | undefined) {}

  ignoresFolder(folder: string): boolean {
    let ignored = this.ignoredFolders.get(folder);
    if (ignored === undefined) {
      ignored = this.ignoresFolder(folderOf(folder)) || this.matches(folder, '/');
      this.ignoredFolders.set(folder, ignored);
    }
    return ignored;
  }

  ignoresFile(path: string): boolean {
    return this.ignoresFolder(folderOf(path)) || this.matches(path, '');
  }

  private matches(path: string, suffix: string): boolean {
    for (const folder of foldersUpFrom(folderOf(path))) {
      const verdict = this.patternsIn(folder)?.test(path.slice(folder ? folder.length + 1 : 0) + suffix);
      if (verdict?.ignored || verdict?.unignored) return verdict.ignored;
    }
    return false;
  }

  private patternsIn(folder: string): Ignore | undefined {
    if (!this.patterns.has(folder)) {
      const source = this.read(inFolder(folder, '.gitignore'));
      this.patterns.set(folder, source && patternsOf(source));
    }
    return this.patterns.get(folder);
  }
}
