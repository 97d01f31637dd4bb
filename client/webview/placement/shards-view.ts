import { amount, counted, percent, sum, times } from '../../../server/src/simulation/figures';
import { consistencyOf } from '../../../server/src/simulation/shards/migration';
import { HOT_RATIO, pressureOf } from '../../../server/src/simulation/shards/pressure';
import type { Figure } from '../simulation/figures';
import type { Snapshot } from './use-snapshot';

/** As a share of a bar's width. */
const NARROWEST_TENANT = 0.004;

/** All that the Shards tab draws for one moment. */
export function shardsViewOf(snapshot: Snapshot, capacity: number) {
  const { after, balance, movement, step } = snapshot;
  const { keys, owners } = after;
  const { limits, hot, oversized } = pressureOf(after, balance, capacity);
  const scale = 1.02 * Math.max(...limits, ...balance.loads.map(({ size }) => size)) || 1;
  const drawn = after.nodes.map((): number[] => []);
  for (const key of keys.largestFirst()) {
    if (keys.sizeAt(key) / scale < NARROWEST_TENANT) break;
    drawn[owners[key] ?? 0]?.push(key);
  }
  const figures: Figure[] = [
    {
      label: 'To migrate',
      value: movement ? percent(movement.size / (sum(keys.sizes) || 1)) : '–',
      note: movement ? `${step?.label}: ${counted(movement.moved.length, 'tenant')}` : 'of the total size',
    },
    {
      label: 'Peak over mean',
      value: times(balance.peakOverMean),
      note: `spread ${percent(balance.spread)}`,
    },
    {
      label: 'Hot shards',
      value: amount(hot.length),
      note: capacity ? 'over capacity' : `over ${HOT_RATIO}× a fair share`,
    },
    {
      label: 'Too big for one',
      value: amount(oversized.length),
      note: oversized.length
        ? oversized
            .slice(0, 3)
            .map((key) => keys.nameAt(key))
            .join(', ')
        : 'every tenant fits',
    },
  ];
  return {
    snapshot,
    limits,
    hot,
    oversized,
    scale,
    drawn,
    figures,
    invariants: consistencyOf(snapshot, step),
  };
}
