import { setImmediate } from 'node:timers/promises';

/** Short enough that a keystroke which arrives meanwhile is not felt to wait. */
const SLICE_MILLISECONDS = 8;

/** Lets long work make way for requests: `if (slice.isSpent) await slice.next()`. */
export class Slice {
  private start = performance.now();

  get isSpent(): boolean {
    return performance.now() - this.start > SLICE_MILLISECONDS;
  }

  async next(): Promise<void> {
    await setImmediate();
    this.start = performance.now();
  }
}
