import { sum } from '../figures';
import type { Placement } from '../placement/algorithm';
import type { Balance } from '../placement/measures';

/** With no stated capacity, a shard is hot this far above its fair share. */
export const HOT_RATIO = 1.25;

export interface Pressure {
  /** The size above which each shard is hot. */
  readonly limits: readonly number[];
  readonly hot: readonly string[];
  /** Tenants that would make even the largest shard hot on their own. */
  readonly oversized: readonly number[];
}

export function pressureOf({ keys }: Placement, { loads }: Balance, capacity: number): Pressure {
  const total = sum(keys.sizes);
  const limits = loads.map(({ weight, fairShare }) =>
    !fairShare ? 0 : capacity ? capacity * weight : HOT_RATIO * fairShare * total,
  );
  const largest = Math.max(...limits);
  const oversized: number[] = [];
  keys.sizes.forEach((size, key) => size > largest && oversized.push(key));
  const hot = loads.filter(({ size, fairShare }, index) => fairShare && size > (limits[index] ?? 0));
  return { limits, hot: hot.map(({ name }) => name), oversized };
}
