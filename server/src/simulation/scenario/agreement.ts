import { CATALOG } from '../placement/catalog';
import type { Scenario } from '../settings';

/** Why the real system may end with another map than ours. Nothing where they agree. */
export function caveatOf({ algorithm, steps }: Pick<Scenario, 'algorithm' | 'steps'>): string | undefined {
  const added = steps.flatMap(({ add = [] }) => add).length;
  return algorithm === 'redis' && (added > 1 || steps.some(({ remove }) => remove?.length))
    ? "Each key's slot agrees with Redis Cluster, but its master may not: when a master is removed or several are added, which slots redis-cli moves depends on the node that it contacts."
    : undefined;
}

/** How far the final map is that of real software. Nothing for an algorithm that is by the book. */
export function agreementOf(
  scenario: Pick<Scenario, 'algorithm' | 'steps'>,
  hasExceptions: boolean,
): string | undefined {
  const { system } = CATALOG[scenario.algorithm];
  const exceptions = hasExceptions ? ', apart from tenants that are pinned or held back' : '';
  return system && (caveatOf(scenario) ?? `Agrees with ${system}, key for key${exceptions}.`);
}
