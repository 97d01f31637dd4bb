import { useLayoutEffect, useState } from 'preact/hooks';
import { SimulationError } from '../../../server/src/simulation/problem';
import type { Progress, Work } from '../../../server/src/simulation/work';

/** Work that fits in the first slice shows no progress bar. The later ones leave room for input and painting. */
const FIRST_SLICE_MILLISECONDS = 100;
const SLICE_MILLISECONDS = 30;

interface Status<Result> {
  /** While new work is under way or cancelled, this is the last one's. */
  readonly result?: Result;
  readonly progress?: Progress;
  readonly refusal?: string;
  readonly isCancelled?: boolean;
}

export interface Run<Result> extends Status<Result> {
  readonly cancel: () => void;
  readonly restart: () => void;
}

/** Runs work in time slices, and starts afresh when one of `inputs` changes. */
export function useWork<Result>(start: () => Work<Result>, inputs: readonly unknown[]): Run<Result> {
  const [status, setStatus] = useState<Status<Result>>({});
  const [attempt, setAttempt] = useState(0);
  const [timer] = useState({ id: 0 });

  useLayoutEffect(() => {
    const work = start();
    function runFor(milliseconds: number) {
      const deadline = performance.now() + milliseconds;
      try {
        let next = work.next();
        while (!next.done && performance.now() < deadline) next = work.next();
        if (next.done) {
          setStatus({ result: next.value });
          return;
        }
        const progress = next.value;
        setStatus(({ result }) => ({ result, progress }));
        timer.id = window.setTimeout(() => runFor(SLICE_MILLISECONDS));
      } catch (error) {
        setStatus({ refusal: error instanceof Error ? error.message : String(error) });
        if (!(error instanceof SimulationError)) reportError(error);
      }
    }
    runFor(FIRST_SLICE_MILLISECONDS);
    return () => clearTimeout(timer.id);
  }, [...inputs, attempt]);

  return {
    ...status,
    cancel() {
      clearTimeout(timer.id);
      setStatus(({ result }) => ({ result, isCancelled: true }));
    },
    restart: () => setAttempt(attempt + 1),
  };
}
