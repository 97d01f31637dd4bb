import { readFileSync, statSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { decode, simulationViewOf } from '../../../core';
import { causeOf } from '../../../node/disk';
import { MAX_KEY_LIST_BYTES, readKeyList } from '../../../simulation/key-list';
import type { NodeChange } from '../../../simulation/placement/changes';
import { quoted, SimulationError } from '../../../simulation/problem';
import { DEFAULTS, nodeNamed } from '../../../simulation/settings';
import type { KeyType, Node, PlacementSettings, SectionName, Settings } from '../../../simulation/settings';
import type { ShardSettings, SimulationView, StampedeSettings } from '../../../simulation/settings';
import { withListedShards } from '../../../simulation/shards/listed-shards';
import { fieldName, Validator } from '../../../simulation/validate';
import { analyzeArgument, STANDARD_INPUT } from '../../inputs';
import { UsageError, warn } from '../../terminal';

interface Output {
  readonly format: 'text' | 'json' | 'csv';
}

type Texts<Name extends string> = Readonly<Partial<Record<Name, string>>>;

export type StampedeOptions = Output & Texts<'rate' | 'ttl' | 'recompute' | 'duration' | 'beta' | 'seed'>;

export type PlacementOptions = Output &
  Texts<'algorithm' | 'keys' | 'count' | 'keyType' | 'virtualNodes' | 'epsilon' | 'sizes' | 'capacity'> &
  Readonly<Partial<Record<'node' | 'add' | 'remove' | 'fail' | 'reweight', string[]>>> & {
    readonly assignments?: boolean;
    readonly plan?: boolean;
  };

const KEY_LIST_NAME = /\.(?:[ct]sv|json|xlsx?)$/i;

export async function viewOf(file: string | undefined): Promise<SimulationView> {
  if (file === undefined) return { settings: DEFAULTS, stated: [], problems: [] };
  if (KEY_LIST_NAME.test(file))
    throw new UsageError(`${file} is not an AGENTS.md. Give a list with --keys ${file}.`);
  const view = simulationViewOf(await analyzeArgument(file));
  const [problem] = view.problems;
  if (problem) throw new UsageError(`${file}:${problem.line}: ${problem.message}`);
  return view;
}

/** Options pass through the block's own schema. `names` gives the option that sets each field. */
function fromOptions<Name extends SectionName>(
  section: Name,
  options: object,
  names: Readonly<Record<string, string>>,
): Partial<Settings[Name]> {
  const given = Object.entries(names).flatMap(([field, option]) =>
    option in options ? [[field, Reflect.get(options, option)] as const] : [],
  );
  const { stated, faults } = new Validator().validate({ [section]: Object.fromEntries(given) });
  const [fault] = faults;
  if (!fault) return stated[section] as Partial<Settings[Name]>;
  const flag = `--${names[fault.path[1] ?? '']}`.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  throw new UsageError(fault.message.replace(quoted(fieldName(fault.path)), flag));
}

export const stampedeSettings = (
  { settings }: SimulationView,
  options: StampedeOptions,
): StampedeSettings => ({
  ...settings.stampede,
  ...fromOptions('stampede', options, {
    requestsPerSecond: 'rate',
    ttlSeconds: 'ttl',
    recomputeSeconds: 'recompute',
    durationSeconds: 'duration',
    beta: 'beta',
    seed: 'seed',
  }),
});

const WEIGHTED = /^(.*)=([^=]*)$/s;

function nodeOf(argument: string): Node {
  const [, name = argument, written = '1'] = WEIGHTED.exec(argument) ?? [];
  const weight = Number(written.replace(/,(?=\d\d?$)/, '.'));
  if (written && Number.isFinite(weight)) return nodeNamed(name, weight);
  throw new UsageError(`The weight of ${quoted(name)} must be a number, not ${quoted(written)}.`);
}

export function changeOf({ add, remove, fail, reweight }: PlacementOptions): NodeChange | undefined {
  return (
    (add ?? remove ?? fail ?? reweight) && {
      add: add?.map(nodeOf),
      remove,
      fail,
      reweight: reweight?.map(nodeOf),
    }
  );
}

export async function placementSettings(
  { settings }: SimulationView,
  section: 'placement' | 'shards',
  options: PlacementOptions,
  hasFile: boolean,
): Promise<PlacementSettings | ShardSettings> {
  if (options.keys && options.count) throw new UsageError('Give --keys or --count, not both.');
  const keysField = section === 'shards' ? 'tenants' : 'keys';
  const own = ['algorithm', 'keyType', 'virtualNodes', 'epsilon', 'sizes', 'capacity'];
  const names = { ...Object.fromEntries(own.map((name) => [name, name])), [keysField]: 'count' };
  const merged = { ...settings[section], ...fromOptions(section, options, names) };
  const keys =
    options.keys === undefined
      ? undefined
      : await readKeys(options.keys, merged.keyType, section === 'shards');
  const nodes = withListedShards(options.node?.map(nodeOf) ?? (hasFile ? merged.nodes : []), keys ?? []);
  if (nodes.length === 0)
    throw new UsageError(
      'There are no nodes. Name each with --node, or give an AGENTS.md to take them from.',
    );
  return { ...merged, nodes, ...(keys && { [keysField]: keys }) };
}

async function readBytes(file: string): Promise<Uint8Array | undefined> {
  try {
    if (file === STANDARD_INPUT) return await buffer(process.stdin);
    return statSync(file).size > MAX_KEY_LIST_BYTES ? undefined : readFileSync(file);
  } catch (error) {
    throw new UsageError(`cannot read ${file}: ${causeOf(error)}`);
  }
}

async function readKeys(file: string, type: KeyType, areTenants: boolean) {
  const bytes = await readBytes(file);
  if (!bytes || bytes.length > MAX_KEY_LIST_BYTES)
    throw new UsageError(
      `${file}: There are too many keys: a list is at most ${MAX_KEY_LIST_BYTES / 2 ** 20} MiB.`,
    );
  try {
    const { keys, notes } = readKeyList(decode(bytes).text, type, { areTenants });
    for (const note of notes) warn(`${file}: ${note}`);
    return keys;
  } catch (error) {
    throw error instanceof SimulationError ? new UsageError(`${file}: ${error.message}`) : error;
  }
}
