import ignore, { type Ignore } from 'ignore';
import { PathSet, type Checkout } from './checkout';
import { perFile } from './disk-cache';
import { folderOf, foldersUpFrom, inFolder } from './paths';
import type { Source } from './source';

/** The patterns of one file. */
class Patterns {
  private readonly compiled = new Map<string, Ignore>();

  constructor(private readonly text: string) {}

  /**
   * Whether they ignore a path, take it back, or say nothing. The folders above it are known not to be ignored. The
   * library would still go by a pattern that matches one of them, which a deeper file has taken back.
   */
  judge(path: string, suffix: string, ignoresCase: boolean): boolean | undefined {
    const folder = folderOf(path);
    const isOverruled = folder !== '' && this.compile(ignoresCase, 0).ignores(`${folder}/`);
    const depth = isOverruled ? folder.split('/').length : 0;
    const { ignored, unignored } = this.compile(ignoresCase, depth).test(path + suffix);
    return ignored || unignored ? ignored : undefined;
  }

  /** With every folder down to `depth` taken back. */
  private compile(ignorecase: boolean, depth: number): Ignore {
    const key = `${ignorecase} ${depth}`;
    let patterns = this.compiled.get(key);
    if (!patterns) {
      const takenBack = Array.from({ length: depth }, (_, above) => `!/${'*/'.repeat(above + 1)}`);
      patterns = ignore({ ignorecase, allowRelativePaths: true }).add(this.text).add(takenBack);
      this.compiled.set(key, patterns);
    }
    return patterns;
  }
}

const patternsOf = perFile(({ text }: Source) => new Patterns(text));

/** Answers as git would: from the `.gitignore` files at and above a path, then `info/exclude`. */
export class Gitignore {
  private readonly patterns = new Map<string, Patterns | undefined>();
  private readonly matchedFolders = new Map([['', false]]);
  readonly tracked: PathSet;
  private readonly exclude: Patterns;

  constructor(
    private readonly read: (path: string) => Source | undefined,
    private readonly checkout: Checkout,
  ) {
    this.tracked = new PathSet(checkout.trackedAnyway);
    this.exclude = new Patterns(checkout.exclude ?? '');
  }

  /** False for a folder that holds a tracked file, although all else in it is ignored. */
  ignoresFolder(folder: string): boolean {
    return this.matchesFolder(folder) && !this.tracked.has(folder);
  }

  ignoresFile(path: string): boolean {
    return (this.matchesFolder(folderOf(path)) || this.matches(path, '')) && !this.tracked.has(path);
  }

  /** True for an untracked file in a folder that is walked only for the tracked files in it. */
  isInIgnoredFolder(path: string): boolean {
    return this.matchesFolder(folderOf(path)) && !this.tracked.has(path);
  }

  private matchesFolder(folder: string): boolean {
    let matched = this.matchedFolders.get(folder);
    if (matched === undefined) {
      matched = this.matchesFolder(folderOf(folder)) || this.matches(folder, '/');
      this.matchedFolders.set(folder, matched);
    }
    return matched;
  }

  private matches(path: string, suffix: string): boolean {
    const { ignoresCase } = this.checkout;
    for (const folder of foldersUpFrom(folderOf(path))) {
      const verdict = this.patternsIn(folder)?.judge(
        path.slice(folder ? folder.length + 1 : 0),
        suffix,
        ignoresCase,
      );
      if (verdict !== undefined) return verdict;
    }
    return this.exclude.judge(path, suffix, ignoresCase) ?? false;
  }

  private patternsIn(folder: string): Patterns | undefined {
    if (!this.patterns.has(folder)) {
      const source = this.read(inFolder(folder, '.gitignore'));
      this.patterns.set(folder, source && patternsOf(source));
    }
    return this.patterns.get(folder);
  }
}
