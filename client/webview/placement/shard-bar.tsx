import { amount } from '../../../server/src/simulation/figures';
import type { NodeLoad } from '../../../server/src/simulation/placement/measures';
import { ownerName } from '../../../server/src/simulation/placement/place';
import { asLength } from '../simulation/figures';
import type { Snapshot } from './use-snapshot';

interface ShardBarProps {
  readonly snapshot: Snapshot;
  readonly load: NodeLoad;
  /** Its tenants that are wide enough to draw, largest first. */
  readonly tenants: readonly number[];
  /** The size above which it is hot, and the size of the whole bar. */
  readonly limit: number;
  readonly scale: number;
}

const MIN_NAMED_SHARE = 0.04;

/** A shard as a row of its tenants. Those that the plan brings there are hatched. */
export function ShardBar({ snapshot: { before, map }, load, tenants, limit, scale }: ShardBarProps) {
  const { keys } = map;
  const rest = tenants.reduce((size, key) => size - keys.sizeAt(key), load.size);
  return (
    <div class="bar of-tenants" aria-hidden="true">
      {tenants.map((key) => {
        const share = keys.sizeAt(key) / scale;
        const hasArrived = before && ownerName(before, key) !== load.name;
        return (
          <span
            key={key}
            class={hasArrived ? 'tenant arrived' : 'tenant'}
            style={{ width: asLength(share) }}
            title={`${keys.nameAt(key)}: ${amount(keys.sizeAt(key))}`}
          >
            {share > MIN_NAMED_SHARE && <bdi>{keys.nameAt(key)}</bdi>}
          </span>
        );
      })}
      {load.keys > tenants.length && (
        <span
          class="tenant"
          style={{ width: asLength(rest / scale) }}
          title={`${amount(load.keys - tenants.length)} smaller tenants`}
        />
      )}
      {limit > 0 && (
        <span class="mark" style={{ left: asLength(limit / scale) }} title={`Hot above ${amount(limit)}`} />
      )}
    </div>
  );
}
