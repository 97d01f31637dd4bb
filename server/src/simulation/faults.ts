import { amount } from './figures';
import { MAX_REQUESTS } from './limits';
import { faultOfKey } from './placement/key-types';
import { faultsOfNodes, faultsOfPins, unknownTenant, type Layout } from './placement/nodes';
import { quoted, type Fault } from './problem';
import { faultOfStep, layoutAfter } from './scenario/steps';
import { isListFile, SOURCE_FIELDS, sourceOf } from './settings';
import type {
  KeyType,
  ListedKey,
  Scenario,
  SectionName,
  Settings,
  StampedeSettings,
  StoredSource,
} from './settings';

/** What is wrong between the fields of a section, each of which passes the schema alone. */
export function* faultsOfSection(settings: Settings, section: SectionName): Iterable<Fault> {
  if (section === 'stampede') {
    yield* faultsOfStampede(settings.stampede);
    return;
  }
  const scenario = settings[section];
  const source = sourceOf<StoredSource>(scenario);
  const ofNodes = [...faultsOfNodes(scenario, scenario.nodes)];
  yield* ofNodes;
  // A list in a file may name more shards, so the pins and steps are checked only once it is read.
  if (isListFile(source)) return;
  const list = typeof source === 'number' ? undefined : source;
  const names = list && new Set(list.map(({ name }) => name));
  const hasTenant = (tenant: string) => names?.has(tenant) ?? true;
  yield* faultsOfKeys(SOURCE_FIELDS[section], list ?? [], scenario.keyType);
  if ('pins' in scenario) {
    yield* faultsOfPins(scenario.pins, scenario.nodes);
    yield* duplicatesIn(list ?? []);
    for (const [index, { tenant }] of scenario.pins.entries())
      if (!hasTenant(tenant)) yield { path: ['pins', index, 'tenant'], message: unknownTenant(tenant) };
  }
  if (ofNodes.length === 0) yield* faultsOfSteps(scenario, hasTenant);
}

function* faultsOfKeys(field: string, keys: readonly ListedKey[], type: KeyType): Iterable<Fault> {
  for (const [index, { name }] of keys.entries()) {
    const message = faultOfKey(name, type);
    if (message) yield { path: [field, index], message };
  }
}

function* faultsOfSteps(
  scenario: Scenario<StoredSource>,
  hasTenant: (tenant: string) => boolean,
): Iterable<Fault> {
  let layout: Layout = scenario;
  for (const [index, step] of scenario.steps.entries()) {
    const message = faultOfStep(scenario, layout, step, hasTenant);
    if (message) yield { path: ['steps', index], message: `Step ${index + 1} does not apply. ${message}` };
    else layout = layoutAfter(layout, step);
  }
}

export function* duplicatesIn(tenants: readonly ListedKey[]): Iterable<Fault> {
  const names = new Set<string>();
  for (const [index, { name }] of tenants.entries()) {
    if (names.has(name))
      yield { path: ['tenants', index], message: `Duplicate tenant: ${quoted(name)} is listed twice.` };
    names.add(name);
  }
}

export function* faultsOfStampede({ requestsPerSecond, durationSeconds }: StampedeSettings): Iterable<Fault> {
  const requests = requestsPerSecond * durationSeconds;
  if (requests > MAX_REQUESTS)
    yield {
      path: ['requestsPerSecond'],
      message: `The run would make ${amount(requests)} requests, and the limit is ${amount(MAX_REQUESTS)}. Lower the rate or the duration.`,
    };
}
