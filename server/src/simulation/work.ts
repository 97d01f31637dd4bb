/**
 * A long computation that pauses now and then to say how far it is. Its driver decides whether to go on, which is
 * how the panel stays responsive and cancels without a worker.
 */
export type Work<Result> = Generator<Progress, Result, undefined>;

export interface Progress {
  readonly stage: string;
  /** From 0 to 1, within the stage. */
  readonly done: number;
}

const SLICE = 4096;

export function* inSlices(stage: string, count: number, step: (index: number) => void): Work<void> {
  for (let start = 0; start < count; start += SLICE) {
    repeat(start, Math.min(count, start + SLICE), step);
    yield { stage, done: Math.min(1, (start + SLICE) / count) };
  }
}

/** Apart from the generator, where V8 would not optimise the loop. */
function repeat(start: number, end: number, step: (index: number) => void): void {
  for (let index = start; index < end; index += 1) step(index);
}

export function finish<Result>(work: Work<Result>, onProgress?: (progress: Progress) => void): Result {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
    onProgress?.(next.value);
  }
}
