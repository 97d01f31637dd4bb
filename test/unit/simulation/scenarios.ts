/** Random shard scenarios. Many of their steps name a shard that is not there, as after a step is removed. */
import fc from 'fast-check';
import { ALGORITHM_NAMES, DEFAULTS, nodeNamed } from '../../../server/src/simulation/settings';

const SHARDS = ['east', 'west', 'db: 3', 'pg-04.internal:5432', '007'];
const TENANTS = ['acme', 'Müller AG', '=1+1', 'a,b', 'no', '北京', 'g', 'h'];

const shard = fc.constantFrom(...SHARDS);
const tenant = fc.constantFrom(...TENANTS);

const step = fc.oneof(
  shard.map((name) => ({ add: [nodeNamed(name)] })),
  shard.map((name) => ({ add: [nodeNamed(`${name}-new`, 2)] })),
  shard.map((name) => ({ remove: [name] })),
  shard.map((name) => ({ fail: [name] })),
  shard.map((name) => ({ restore: [name] })),
  shard.map((name) => ({ reweight: [{ name, weight: 3 }] })),
  fc.tuple(tenant, shard).map(([one, to]) => ({ pin: [{ tenant: one, shard: to }] })),
  fc.constant({ rebalance: true }),
  ...['unpin', 'failMigration', 'rollBack', 'retry'].map((part) =>
    fc.subarray(TENANTS, { minLength: 1 }).map((some) => ({ [part]: some })),
  ),
);

export const scenarios = fc
  .record({
    algorithm: fc.constantFrom(...ALGORITHM_NAMES),
    count: fc.integer({ min: 2, max: 4 }),
    rows: fc.tuple(...TENANTS.map(() => fc.tuple(fc.nat(900), fc.nat(3)))),
    isListed: fc.boolean(),
    pinned: fc.subarray(TENANTS, { maxLength: 2 }),
    capacity: fc.constantFrom(0, 800, 2000),
    steps: fc.array(step, { maxLength: 8, size: 'max' }),
  })
  .map(({ count, rows, isListed, pinned, ...rest }) => ({
    ...DEFAULTS.shards,
    ...rest,
    virtualNodes: 8,
    nodes: SHARDS.slice(0, count).map((name) => nodeNamed(name)),
    tenants: rows.map(([size, on], index) => ({
      name: TENANTS[index],
      size,
      ...(isListed && { shard: SHARDS[on % count] }),
    })),
    pins: pinned.map((one) => ({ tenant: one, shard: SHARDS[0] })),
  }));
