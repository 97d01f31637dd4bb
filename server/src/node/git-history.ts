import { readFile } from 'node:fs/promises';
import type {
  Checkout,
  Blame,
  Commit,
  CommitListing,
  FileVersion,
  History,
  Removals,
  RemovalScope,
} from '../core';
import { GitError, type Git } from './git';

/** Without these, a repository's settings can name programs that show its files. */
const NO_PROGRAMS = ['--no-ext-diff', '--no-textconv'];
/** No path starts with a slash, so this tells a commit from the paths that follow it. */
const LOG = [
  'log',
  '-z',
  '--format=/%H %cd',
  '--date=short',
  '--encoding=UTF-8',
  '--no-follow',
  ...NO_PROGRAMS,
];
const NAME_STATUS = [
  '-z',
  '--name-status',
  '--no-rename-empty',
  '-l5000',
  '--diff-filter=DR',
  ...NO_PROGRAMS,
];
const BLAMED_LINES = /^([\da-f]{40,64}) \d+ (\d+) (\d+)$/gm;
const LEFT_OUT_TAG = 'S ';
const [SYMLINK_MODE, SUBMODULE_MODE] = ['120000', '160000'];

/** The last field is what follows the last NUL: nothing, or a field that was cut short. */
const fieldsOf = (output: Buffer) => output.toString().split('\0').slice(0, -1);

/** A repository's history, from git. */
export class GitHistory implements History {
  private lastRemovals: { readonly head: string; readonly removals: Removals } | undefined;

  /** @param at A commit to stand in for the checkout, with nothing uncommitted. */
  constructor(
    private readonly git: Git,
    private readonly at?: string,
  ) {}

  async head(): Promise<string> {
    const output = await this.git.run([
      'rev-parse',
      '--is-shallow-repository',
      '--verify',
      this.at ?? 'HEAD',
    ]);
    const [isShallow, head = ''] = output.toString().split('\n');
    if (isShallow !== 'false') throw new GitError('the clone is shallow');
    return head;
  }

  async checkout(): Promise<Checkout> {
    const [tracked, settings, exclude] = await Promise.all([
      this.git.run(['ls-files', '-z', '--cached', '--ignored', '--exclude-standard']),
      // It fails if neither is set.
      this.git
        .run(['config', '--bool', '--get-regexp', '^core.(ignorecase|sparsecheckout)$'])
        .then(String, () => ''),
      this.git
        .run(['rev-parse', '--path-format=absolute', '--git-path', 'info/exclude'])
        .then((file) => readFile(file.toString().trimEnd(), 'utf8'))
        .catch(() => undefined),
    ]);
    const isOn = (name: string) =>
      settings.split('\n').findLast((line) => line.startsWith(name)) === `${name} true`;
    const tagged = isOn('core.sparsecheckout') ? fieldsOf(await this.git.run(['ls-files', '-z', '-t'])) : [];
    return {
      leftOut: tagged
        .filter((entry) => entry.startsWith(LEFT_OUT_TAG))
        .map((entry) => entry.slice(LEFT_OUT_TAG.length)),
      trackedAnyway: fieldsOf(tracked),
      ignoresCase: isOn('core.ignorecase'),
      exclude,
    };
  }

  /** The whole search is kept, and after a new commit only that is added to it. */
  async removals(head: string, { since, paths }: RemovalScope): Promise<Removals> {
    if (since ?? paths) return this.searchRemovals(since ? `${since}..${head}` : head, paths);
    const last = this.lastRemovals;
    if (last?.head === head) return last.removals;
    const older = last && (await this.isAncestor(last.head, head)) ? last : undefined;
    const newer = await this.searchRemovals(older ? `${older.head}..${head}` : head);
    const removals = {
      commits: [...newer.commits, ...(older?.removals.commits ?? [])],
      isComplete: newer.isComplete && (older?.removals.isComplete ?? true),
    };
    this.lastRemovals = { head, removals };
    return removals;
  }

  async uncommitted(): Promise<Map<string, string | undefined>> {
    if (this.at) return new Map();
    const [staged, deleted] = await Promise.all([
      this.removedBy(['diff-index', '--cached'], 'HEAD'),
      this.git.run(['ls-files', '-z', '--deleted']),
    ]);
    return new Map([...fieldsOf(deleted).map((path) => [path, undefined] as const), ...staged]);
  }

  renames(commit: string): Promise<Map<string, string | undefined>> {
    return this.removedBy(['diff-tree', '-r', '--no-commit-id'], commit);
  }

  async blame({ commit, path }: FileVersion): Promise<Blame> {
    const options = ['--incremental', '-w', '--no-textconv', '--no-ignore-revs-file'];
    const output = await this.git.run(['blame', ...options, commit, '--', path]);
    const lines: string[] = [];
    const runs = [...output.toString().matchAll(BLAMED_LINES)];
    for (const [, id = '', first, count] of runs)
      for (let line = 0; line < Number(count); line += 1) lines[Number(first) - 1 + line] = id;
    // Git tells of each commit as it walks back to it.
    return { lines, oldest: runs.at(-1)?.[1] };
  }

  async changes({ commit, path }: FileVersion, since: string): Promise<Commit[]> {
    return commitsIn(await this.git.run([...LOG, `${since}..${commit}`, '--', path])).map(
      (one) => one.commit,
    );
  }

  async list(commit: string): Promise<CommitListing> {
    const listing = Object.create(null) as Record<string, CommitListing[string]>;
    const symlinks: FileVersion[] = [];
    for (const entry of fieldsOf(await this.git.run(['ls-tree', '-r', '-z', commit]))) {
      const path = entry.slice(entry.indexOf('\t') + 1);
      listing[entry.startsWith(SUBMODULE_MODE) ? `${path}/` : path] = '';
      if (entry.startsWith(SYMLINK_MODE)) symlinks.push({ commit, path });
    }
    const targets = await this.read(symlinks);
    for (const [index, { path }] of symlinks.entries()) listing[path] = { symlink: String(targets[index]) };
    return listing;
  }

  async read(files: readonly FileVersion[]): Promise<(Buffer | undefined)[]> {
    if (!files.length) return [];
    // A line end in a name would ask for two files, and put every later answer out of step.
    const names = files.map(({ commit, path }) => `${commit}:${path.replaceAll('\n', ' ')}\n`);
    const output = await this.git.run(['cat-file', '--batch=%(objectsize)'], names.join(''));
    let next = 0;
    return files.map(() => {
      const start = output.indexOf('\n', next) + 1;
      const size = Number(output.toString('latin1', next, start));
      next = Number.isNaN(size) ? start : start + size + 1;
      return Number.isNaN(size) ? undefined : output.subarray(start, start + size);
    });
  }

  private isAncestor(older: string, newer: string): Promise<boolean> {
    return this.git.run(['merge-base', '--is-ancestor', older, newer]).then(
      () => true,
      () => false,
    );
  }

  private async searchRemovals(range: string, paths: readonly string[] = []): Promise<Removals> {
    try {
      const output = await this.git.run([
        ...LOG,
        '--name-only',
        '--no-renames',
        '--diff-filter=D',
        '--full-history',
        range,
        '--',
        ...paths,
      ]);
      return { commits: commitsIn(output), isComplete: true };
    } catch (error) {
      if (!(error instanceof GitError && error.partialOutput)) throw error;
      return { commits: commitsIn(error.partialOutput), isComplete: false };
    }
  }

  /** From each removed file to its new path, if it has one. */
  private async removedBy(command: string[], commit: string): Promise<Map<string, string | undefined>> {
    const diff = (renames: string) => this.git.run([...command, ...NAME_STATUS, renames, commit, '--']);
    // A clone that lacks the content of some files can still pair those that did not change.
    const fields = fieldsOf(await diff('-M').catch(() => diff('-M100%'))).values();
    const removed = new Map<string, string | undefined>();
    for (const status of fields)
      removed.set(fields.next().value ?? '', status === 'D' ? undefined : fields.next().value);
    return removed;
  }
}

function commitsIn(log: Buffer): { commit: Commit; paths: string[] }[] {
  const commits: ReturnType<typeof commitsIn> = [];
  for (const field of fieldsOf(log)) {
    const [id = '', date = ''] = field.startsWith('/') ? field.slice(1).split(' ') : [];
    if (id) commits.push({ commit: { id, date }, paths: [] });
    else commits.at(-1)?.paths.push(field.replace(/^\n/, ''));
  }
  return commits;
}
