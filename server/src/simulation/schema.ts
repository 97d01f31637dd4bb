import * as z from 'zod';
import { amount } from './figures';
import { MAX_LISTED_KEYS, MAX_NODES } from './limits';
import { numeral, rangeRule, RANGES, type Range } from './ranges';
import { ALGORITHM_NAMES, DISTRIBUTIONS, FORMAT_VERSION, KEY_TYPES } from './settings';

// A block's scalars all arrive as text, so that a node called `007` or `no` keeps its name, and the panel's arrive
// typed. Each field takes both. Each error completes a sentence that starts with the field's name.

const fromText = <Schema extends z.ZodType>(read: (text: string) => unknown, schema: Schema) =>
  z.preprocess((value) => (typeof value === 'string' ? read(value) : value), schema);

function number(range: Range) {
  const error = rangeRule(range);
  const schema = range.isWhole ? z.int({ error }) : z.number({ error });
  return fromText(
    (text) => numeral(text) ?? text,
    schema.min(range.least, { error }).max(range.most, { error }),
  );
}

const choice = <const Values extends readonly string[]>(values: Values) =>
  fromText((text) => text.toLowerCase(), z.enum(values, { error: `must be one of: ${values.join(', ')}` }));

const TRUTHS = new Map(Object.entries({ true: true, yes: true, false: false, no: false }));

const flag = () =>
  fromText((text) => TRUTHS.get(text.toLowerCase()), z.boolean({ error: 'must be true or false' }));

const name = () => z.string({ error: 'must be a name' }).min(1, { error: 'must not be empty' });

const fields = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject(shape, { error: `must hold the fields ${Object.keys(shape).join(', ')}` });

/** An entry of a list, which may be written as its name alone. */
const named = <Shape extends z.ZodRawShape>(shape: Shape) =>
  fromText((text) => ({ name: text }), fields({ name: name().describe('Its name, as hashed.'), ...shape }));

const list = <Item extends z.ZodType>(item: Item, most: number) =>
  z
    .array(item, { error: 'must be a list' })
    .max(most, { error: `must have at most ${amount(most)} entries` });

function keySource<Shape extends z.ZodRawShape>(more: Shape) {
  const listed = named({
    size: number(RANGES.size).default(1).describe('Its load, in any unit.'),
    ...more,
  });
  const keys = list(listed, MAX_LISTED_KEYS).min(1, { error: 'must not be an empty list' });
  return z.union([number(RANGES.keys), keys]);
}

function schemeAndNodes() {
  const node = named({
    weight: number(RANGES.weight).default(1).describe('Its share of the load, relative to the others.'),
    down: flag().default(false).describe('It has failed, but is still configured.'),
  });
  return {
    algorithm: choice(ALGORITHM_NAMES).describe('How a key finds its node.'),
    nodes: list(node, MAX_NODES)
      .min(1, { error: 'must name at least one node' })
      .describe("In order: the first is partition, bucket or master 0. The file's worker agents if absent."),
    virtualNodes: number(RANGES.virtualNodes).describe(
      'Points for each unit of weight, for ring and bounded.',
    ),
    epsilon: number(RANGES.epsilon).describe('For bounded: how far a node may exceed the mean. 0.25 is 25%.'),
    keyType: choice(KEY_TYPES).describe('The type of the keys. postgres and jump hash each differently.'),
  };
}

function placement() {
  return fields({
    ...schemeAndNodes(),
    keys: keySource({}).describe('How many keys to generate, or a list of your own.'),
    replicas: number(RANGES.replicas).describe('Copies of a key besides the one on its owner.'),
  });
}

function shards() {
  const pin = fields({
    tenant: name().describe('The tenant to hold in place.'),
    shard: name().describe('The node that holds it.'),
  });
  const shard = name().optional().describe('For directory: the node that it is on today.');
  return fields({
    ...schemeAndNodes(),
    tenants: keySource({ shard }).describe(
      'How many tenants to generate, or a list of your own with their sizes.',
    ),
    sizes: choice(DISTRIBUTIONS).describe('The sizes of generated tenants.'),
    skew: number(RANGES.skew).describe('For zipf: the tenant of rank r has 1/r^skew of the largest size.'),
    capacity: number(RANGES.size).describe('What a shard of weight 1 can hold. 0 for none.'),
    pins: list(pin, MAX_LISTED_KEYS).describe('Tenants that stay on one shard, whatever the algorithm says.'),
  });
}

function stampede() {
  return fields({
    requestsPerSecond: number(RANGES.rate).describe('The mean rate of requests for the hot key.'),
    ttlSeconds: number(RANGES.seconds).describe('How long a value stays fresh.'),
    recomputeSeconds: number(RANGES.seconds).describe('How long the origin takes to make a value.'),
    durationSeconds: number(RANGES.seconds).describe('How long the run lasts.'),
    beta: number(RANGES.beta).describe(
      'For early refresh: above 1 refreshes earlier, with fewer duplicates.',
    ),
    seed: number(RANGES.seed).describe('The same seed gives the same run.'),
  });
}

/** The one schema of a `yaml agentsmd` block. It also drives completion, and checks the CLI's options. */
export const blockSchema = () =>
  fields({
    version: number({ least: 1, most: FORMAT_VERSION, isWhole: true }).describe(
      'The format of this block. 1 if absent.',
    ),
    placement: placement().partial().describe('Keys on nodes: the Ring and Compare tabs.'),
    shards: shards().partial().describe('Tenants on shards: the Shards tab.'),
    stampede: stampede().partial().describe('One hot key in a cache: the Stampede tab.'),
  }).partial();

export type StatedSettings = z.infer<ReturnType<typeof blockSchema>>;
