import type { Located, Repository } from '../node/repositories';
import { debounce } from './debounce';

/** One git command writes several files of its own. */
const SETTLE_MILLISECONDS = 100;

interface Surroundings {
  repositories(): readonly Repository[];
  openFiles(): Promise<Located[]>;
  /** Findings may have changed. */
  learnt(): void;
}

/** Asks git in the background, so that no request waits for it. */
export class HistoryFollower {
  /** After a commit, a checkout, a `git mv` or a deleted file. */
  readonly lookAgain = debounce(() => void this.refresh(), SETTLE_MILLISECONDS);
  private readonly gathering = new Set<string>();

  constructor(private readonly surroundings: Surroundings) {}

  /** Answers the questions that a check of this file has left open. */
  async gather({ root, analyzer, path }: Located): Promise<void> {
    const key = `${root}/${path}`;
    if (!analyzer.history.hasQuestions || this.gathering.has(key)) return;
    this.gathering.add(key);
    // The file may be deleted meanwhile, which the next check will show.
    const hasLearnt = await analyzer.gatherHistory(path).catch(() => true);
    this.gathering.delete(key);
    if (hasLearnt) this.surroundings.learnt();
  }

  /** Asks which files a newly opened repository tracks, ignores and leaves out. */
  async open({ analyzer }: Repository): Promise<void> {
    if (await analyzer.knowCheckout()) this.surroundings.learnt();
  }

  private async refresh(): Promise<void> {
    const analyzers = this.surroundings.repositories().map(({ analyzer }) => analyzer);
    for (const { history } of analyzers) history.outdate();
    const news = analyzers.flatMap((analyzer) => [analyzer.readCheckout(), analyzer.history.answer()]);
    if (!(await Promise.all(news)).includes(true)) return;
    // Open files are brought up to date first, so that their findings do not go and come back.
    const open = await this.surroundings.openFiles();
    await Promise.allSettled(open.map(({ analyzer, path }) => analyzer.gatherHistory(path)));
    this.surroundings.learnt();
  }
}
