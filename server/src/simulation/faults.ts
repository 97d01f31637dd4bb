import { amount } from './figures';
import { MAX_REQUESTS } from './limits';
import { faultOfKey } from './placement/key-types';
import { faultsOfNodes, faultsOfPins } from './placement/nodes';
import { quoted, type Fault } from './problem';
import type {
  KeySource,
  KeyType,
  ListedKey,
  SectionName,
  Settings,
  ShardSettings,
  StampedeSettings,
} from './settings';

/** What is wrong between the fields of a section, each of which passes the schema alone. */
export function faultsOfSection(settings: Settings, section: SectionName): Fault[] {
  if (section === 'stampede') return [...faultsOfStampede(settings.stampede)];
  const { keyType, nodes } = settings[section];
  return [
    ...faultsOfNodes(settings[section], nodes),
    ...(section === 'placement'
      ? faultsOfKeys('keys', settings.placement.keys, keyType)
      : [...faultsOfKeys('tenants', settings.shards.tenants, keyType), ...faultsOfShards(settings.shards)]),
  ];
}

function* faultsOfKeys(field: string, keys: KeySource, type: KeyType): Iterable<Fault> {
  if (typeof keys === 'number') return;
  for (const [index, { name }] of keys.entries()) {
    const message = faultOfKey(name, type);
    if (message) yield { path: [field, index], message };
  }
}

function* faultsOfShards({ tenants, pins, nodes }: ShardSettings): Iterable<Fault> {
  yield* faultsOfPins(pins, nodes);
  if (typeof tenants === 'number') return;
  yield* duplicatesIn(tenants);
  const names = new Set(tenants.map(({ name }) => name));
  for (const [index, { tenant }] of pins.entries())
    if (!names.has(tenant)) yield { path: ['pins', index, 'tenant'], message: unknownTenant(tenant) };
}

export function* duplicatesIn(tenants: readonly ListedKey[]): Iterable<Fault> {
  const names = new Set<string>();
  for (const [index, { name }] of tenants.entries()) {
    if (names.has(name))
      yield { path: ['tenants', index], message: `Duplicate tenant: ${quoted(name)} is listed twice.` };
    names.add(name);
  }
}

export const unknownTenant = (tenant: string): string =>
  `${quoted(tenant)} is pinned, but is not one of the tenants.`;

export function* faultsOfStampede({ requestsPerSecond, durationSeconds }: StampedeSettings): Iterable<Fault> {
  const requests = requestsPerSecond * durationSeconds;
  if (requests > MAX_REQUESTS)
    yield {
      path: ['requestsPerSecond'],
      message: `The run would make ${amount(requests)} requests, and the limit is ${amount(MAX_REQUESTS)}. Lower the rate or the duration.`,
    };
}
