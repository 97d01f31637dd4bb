import { SimulationError } from '../problem';
import { ALGORITHM_NAMES, type AlgorithmName, type Scheme } from '../settings';
import type { Work } from '../work';
import type { Keys } from './keys';
import { balanceOf, movementOf } from './measures';
import { place, type Layout } from './place';

export interface Outcome {
  /** After the change. */
  readonly peakOverMean: number;
  readonly spread: number;
  readonly stranded: number;
  readonly moved: number;
  readonly share: number;
  readonly minimum: number;
}

export type Comparison = { readonly algorithm: AlgorithmName } & (Outcome | { readonly refusal: string });

/** Every algorithm on the same keys and the same change. */
export function* compare(scheme: Scheme, keys: Keys, from: Layout, to: Layout): Work<Comparison[]> {
  const rows: Comparison[] = [];
  for (const [index, algorithm] of ALGORITHM_NAMES.entries()) {
    const work = outcomeOf({ ...scheme, algorithm }, keys, from, to);
    try {
      let next = work.next();
      for (; !next.done; next = work.next())
        yield { stage: `Comparing ${algorithm}`, done: index / ALGORITHM_NAMES.length };
      rows.push({ algorithm, ...next.value });
    } catch (error) {
      if (!(error instanceof SimulationError)) throw error;
      rows.push({ algorithm, refusal: error.message });
    }
  }
  return rows;
}

function* outcomeOf(scheme: Scheme, keys: Keys, from: Layout, to: Layout): Work<Outcome> {
  const before = yield* place(scheme, keys, from);
  const after = yield* place(scheme, keys, to, before);
  const { peakOverMean, spread, stranded } = balanceOf(after);
  const { moved, share, minimum } = movementOf(before, after);
  return { peakOverMean, spread, stranded, moved: moved.length, share, minimum };
}
