import { balanceOf, invariant, type Invariant } from '../placement/measures';
import { ownerName } from '../placement/place';
import type { ScenarioResult } from './run';
import type { Stopped } from './state';

/** Only a `planned` migration changes the map. */
export interface Migration {
  readonly tenant: string;
  readonly from: string;
  readonly to: string;
  readonly size: number;
  readonly status: 'planned' | Stopped['status'];
}

export function migrationOf({ today, map, stopped }: ScenarioResult, key: number): Migration {
  const { to = ownerName(map, key), status = 'planned' } = stopped.get(key) ?? {};
  return {
    tenant: map.keys.nameAt(key),
    from: ownerName(today, key),
    to,
    size: map.keys.sizeAt(key),
    status,
  };
}

/** The keys in the plan, largest first. A table shows a page of them without building a million rows. */
export function plannedKeys({ map, movement, stopped }: ScenarioResult): Uint32Array {
  const isInPlan = new Uint8Array(map.keys.count);
  for (const key of movement.moved) isInPlan[key] = 1;
  for (const key of stopped.keys()) isInPlan[key] = 1;
  return map.keys.largestFirst().filter((key) => isInPlan[key]);
}

/** Every move from today's map to the final one, and the migrations that stopped. */
export const planOf = (result: ScenarioResult): Migration[] =>
  Array.from(plannedKeys(result), (key) => migrationOf(result, key));

/** What must hold before the plan is carried out. */
export function checksOf(result: ScenarioResult): Invariant[] {
  const { map, stopped } = result;
  const failed = [...stopped.values()].filter(({ status }) => status === 'failed').length;
  const { loads, stranded } = balanceOf(map);
  const draining = loads.filter(({ name, keys }) => keys > 0 && map.draining.includes(name)).length;
  return [
    invariant('Every tenant is on a live shard', stranded, 'tenant', 'on a failed shard'),
    invariant('Every removed shard is empty', draining, 'shard', 'still draining'),
    invariant('No migration is left half done', failed, 'failed migration', 'to roll back or retry'),
  ];
}
