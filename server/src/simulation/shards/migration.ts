import type { Placement } from '../placement/algorithm';
import type { Moment, Step } from '../placement/history';
import { balanceOf, invariant, movementOf, type Invariant } from '../placement/measures';
import { ownerName } from '../placement/place';

export interface Migration {
  readonly tenant: string;
  readonly from: string;
  readonly to: string;
  readonly size: number;
  readonly status: 'planned' | 'failed' | 'rolled back';
}

/** Reads the migration of one key, so that a plan of a million need not be spelt out to show its first page. */
export function migrationReader(before: Placement, planned: Placement, step: Step | undefined) {
  const [failed, rolledBack] = [new Set(step?.failed), new Set(step?.rolledBack)];
  return (key: number): Migration => {
    const tenant = planned.keys.nameAt(key);
    const status = rolledBack.has(tenant) ? 'rolled back' : failed.has(tenant) ? 'failed' : 'planned';
    const size = planned.keys.sizeAt(key);
    return { tenant, from: ownerName(before, key), to: ownerName(planned, key), size, status };
  };
}

/** The tenants to move, largest first. */
export function plannedKeys({ before, planned }: Moment): Uint32Array {
  const isMoved = new Uint8Array(planned.keys.count);
  for (const key of before ? movementOf(before, planned).moved : []) isMoved[key] = 1;
  return planned.keys.largestFirst().filter((key) => isMoved[key]);
}

export const planOf = (moment: Moment, step: Step | undefined): Migration[] =>
  moment.before ? Array.from(plannedKeys(moment), migrationReader(moment.before, moment.planned, step)) : [];

/** Puts some tenants back where they were, and no others. A removed shard stays, draining, for as long as it must. */
export function rollBack(before: Placement, planned: Placement, tenants: readonly string[]): Placement {
  const nodes = [...planned.nodes];
  const owners = planned.owners.slice();
  const pins = new Map(planned.pins);
  for (const tenant of tenants) {
    const key = planned.keys.names.indexOf(tenant);
    const source = before.nodes[before.owners[key] ?? -1];
    if (!source) continue;
    const index = nodes.findIndex(({ name }) => name === source.name);
    owners[key] = index < 0 ? nodes.push({ ...source, weight: 0 }) - 1 : index;
    pins.delete(key);
  }
  return {
    ...planned,
    nodes,
    owners,
    pins,
    draining: nodes.slice(planned.nodes.length).map(({ name }) => name),
  };
}

/** Checks the partition map against the plan, tenant by tenant. */
export function consistencyOf({ before, planned, after }: Moment, step: Step | undefined): Invariant[] {
  const rolledBack = new Set(step?.rolledBack);
  let unmapped = 0;
  let astray = 0;
  after.owners.forEach((node, key) => {
    const isBack = before && rolledBack.size > 0 && rolledBack.has(after.keys.nameAt(key));
    if (node >= after.nodes.length) unmapped += 1;
    else if (ownerName(after, key) !== ownerName(isBack ? before : planned, key)) astray += 1;
  });
  const failed = step?.failed?.filter((tenant) => !rolledBack.has(tenant)).length ?? 0;
  return [
    invariant(
      'Every tenant is on one live shard',
      unmapped + balanceOf(after).stranded,
      'tenant',
      'without one',
    ),
    invariant('The map agrees with the plan', astray, 'tenant', 'elsewhere'),
    invariant('The map points only where the data is', failed, 'failed migration', 'to roll back'),
  ];
}
