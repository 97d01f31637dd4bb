import { CommitFiles } from './commit-files';
import type { Commit, History } from './history';
import { RemovedPaths } from './removed-paths';
import { decode } from '../source';
import { Workspace } from '../workspace';

const REMOVED = 'removed';

/**
 * What has been learnt of a history, for rules, which cannot wait. A getter that has no answer yet returns nothing
 * and notes the question, and `answer` then asks git. So git is asked only what some citation needs to know, and
 * never during a check. A question that fails keeps nothing for its answer, until another commit is checked out.
 */
export class HistoryCache {
  /** A new object whenever something was learnt. */
  version = {};
  private readonly answers = new Map<string, unknown>();
  private readonly questions = new Map<string, () => Promise<unknown>>();
  private readonly pasts = new Map<CommitFiles, Workspace>();
  private answering: Promise<unknown> = Promise.resolve();

  constructor(private readonly history: History | undefined) {}

  get exists(): boolean {
    return this.history !== undefined;
  }

  get hasQuestions(): boolean {
    return this.questions.size > 0 || [...this.pasts.keys()].some((files) => files.hasWantedFiles);
  }

  removed(): RemovedPaths | undefined {
    return this.ask(REMOVED, (history) => this.readRemoved(history));
  }

  /** From each line of a file's last commit, trimmed, to the commits that wrote such a line. */
  writers(path: string): ReadonlyMap<string, readonly string[]> | undefined {
    const commit = this.removed()?.head;
    if (commit === undefined) return undefined;
    return this.ask(`writers ${commit} ${path}`, async (history) => {
      const [commits, [bytes]] = await Promise.all([
        history.blame({ commit, path }),
        history.read([{ commit, path }]),
      ]);
      const writers = new Map<string, string[]>();
      for (const [index, written] of (bytes ? decode(bytes).text : '').split('\n').entries())
        // To git, lines that end in CR alone are one.
        for (const line of written.split('\r').map((part) => part.trim()))
          if (line) writers.set(line, [...new Set(writers.get(line)).add(commits[index] ?? commit)]);
      return writers;
    });
  }

  workspaceAt(commit: string): Workspace | undefined {
    return this.ask(`workspace ${commit}`, async (history) => {
      const files = new CommitFiles(history, commit, await history.list(commit));
      const workspace = new Workspace(files);
      this.pasts.set(files, workspace);
      return workspace;
    });
  }

  /** From old path to new. With no commit, the renames that are staged. */
  renames(commit: Commit | undefined): ReadonlyMap<string, string | undefined> | undefined {
    if (!commit) return this.removed()?.uncommitted;
    return this.ask(`renames ${commit.id}`, (history) => history.renames(commit.id));
  }

  /** What each commit after `since` made of a file, newest first. */
  versions(
    path: string,
    since: string,
  ): readonly { commit: Commit; bytes: Uint8Array | undefined }[] | undefined {
    const head = this.removed()?.head;
    if (head === undefined) return undefined;
    return this.ask(`versions ${head} ${since} ${path}`, async (history) => {
      const commits = await history.changes({ commit: head, path }, since);
      const contents = await history.read(commits.map(({ id }) => ({ commit: id, path })));
      return commits.map((commit, index) => ({ commit, bytes: contents[index] }));
    });
  }

  /** After a commit, a checkout or a change on disk. What is known serves until `answer` has looked again. */
  outdate(): void {
    const { history } = this;
    if (history && this.answers.has(REMOVED)) this.questions.set(REMOVED, () => this.readRemoved(history));
  }

  /** Runs `ask` and answers its questions, until it has no more. Says whether anything was learnt. */
  async answer(ask: () => unknown = () => undefined): Promise<boolean> {
    const before = this.version;
    for (let asked: object | undefined; asked !== this.version;) {
      asked = this.version;
      await ask();
      await (this.answering = this.answering.then(() => this.answerOpenQuestions()));
    }
    return this.version !== before;
  }

  private ask<Answer>(key: string, load: (history: History) => Promise<Answer>): Answer | undefined {
    const { history } = this;
    if (history && !this.answers.has(key)) this.questions.set(key, () => load(history));
    return this.answers.get(key) as Answer | undefined;
  }

  private async answerOpenQuestions(): Promise<void> {
    const questions = [...this.questions];
    this.questions.clear();
    const answered = questions.map(async ([key, load]) => {
      const isNew = !this.answers.has(key);
      // Its place is held, so that a check in the meantime does not ask again.
      if (isNew) this.answers.set(key, undefined);
      const answer = await load().catch(() => undefined);
      if (answer !== this.answers.get(key)) this.version = {};
      this.answers.set(key, answer);
    });
    const loaded = [...this.pasts].map(async ([files, workspace]) => {
      const paths = await files.load();
      if (!paths.length) return;
      workspace.changed(...paths);
      this.version = {};
    });
    await Promise.all([...answered, ...loaded]);
  }

  private async readRemoved(history: History): Promise<RemovedPaths> {
    const known = this.answers.get(REMOVED) as RemovedPaths | undefined;
    const head = await history.head();
    const [removals, uncommitted] = await Promise.all([history.removals(head), history.uncommitted()]);
    if (known?.head === head && String([...known.uncommitted]) === String([...uncommitted])) return known;
    if (known && known.head !== head) {
      for (const key of this.answers.keys()) if (key !== REMOVED) this.answers.delete(key);
      this.pasts.clear();
    }
    return new RemovedPaths(head, removals, uncommitted);
  }
}
