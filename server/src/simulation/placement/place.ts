import { unknownTenant } from '../faults';
import { refuseFirst, SimulationError } from '../problem';
import type { Node, Pin, Scheme } from '../settings';
import { inSlices, type Work } from '../work';
import type { Placement } from './algorithm';
import { ALGORITHMS } from './algorithms';
import type { Keys } from './keys';
import { faultsOfNodes, faultsOfPins } from './nodes';

/** The nodes as they stand at one moment. */
export interface Layout {
  readonly nodes: readonly Node[];
  readonly pins?: readonly Pin[];
}

/** Throws `SimulationError` if the scheme cannot run on these nodes or keys. */
export function* place(scheme: Scheme, keys: Keys, layout: Layout, previous?: Placement): Work<Placement> {
  const { nodes } = layout;
  refuseFirst(faultsOfNodes(scheme, nodes));
  const pins = resolvePins(keys, layout);
  const algorithm = ALGORITHMS[scheme.algorithm];
  const hashAt = yield* keys.hashedBy(algorithm.hash);
  const router = algorithm.router({ scheme, nodes, keys, pins, previous });
  const owners = router.fill ? yield* router.fill(hashAt) : new Uint16Array(keys.count);
  if (!router.fill)
    yield* inSlices('Placing keys', keys.count, (index) => {
      owners[index] = router.ownerOf(hashAt(index), keys.nameAt(index));
    });
  for (const [key, node] of pins) owners[key] = node;
  return { scheme, nodes, keys, router, pins, owners, draining: [] };
}

function resolvePins(keys: Keys, { nodes, pins = [] }: Layout): Map<number, number> {
  refuseFirst(faultsOfPins(pins, nodes));
  return new Map(
    pins.map(({ tenant, shard }) => {
      const key = keys.names.indexOf(tenant);
      if (key < 0) throw new SimulationError(unknownTenant(tenant));
      return [key, nodes.findIndex(({ name }) => name === shard)];
    }),
  );
}

export const ownerName = ({ nodes, owners }: Placement, key: number): string =>
  nodes[owners[key] ?? 0]?.name ?? '';
