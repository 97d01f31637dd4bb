/** The newest format of a `yaml agentsmd` block. A block that names no version is version 1. */
export const FORMAT_VERSION = 1;

export const ALGORITHM_NAMES = [
  'ketama',
  'nginx',
  'redis',
  'postgres',
  'kafka',
  'jump',
  'ring',
  'bounded',
  'rendezvous',
  'modulo',
  'range',
  'directory',
] as const;
export type AlgorithmName = (typeof ALGORITHM_NAMES)[number];

export const KEY_TYPES = ['text', 'bigint', 'uuid', 'uint64'] as const;
export type KeyType = (typeof KEY_TYPES)[number];

export const DISTRIBUTIONS = ['even', 'zipf'] as const;
export type Distribution = (typeof DISTRIBUTIONS)[number];

export interface Node {
  readonly name: string;
  readonly weight: number;
  /** It has failed, but is still configured. */
  readonly down: boolean;
}

export interface ListedKey {
  readonly name: string;
  readonly size: number;
  /** Where a tenant is before any change. */
  readonly shard?: string;
}

/** How many to generate, or the user's own. */
export type KeySource = number | readonly ListedKey[];

export interface Pin {
  readonly tenant: string;
  readonly shard: string;
}

/** An algorithm and its parameters: everything that decides a placement but the nodes and the keys. */
export interface Scheme {
  readonly algorithm: AlgorithmName;
  readonly virtualNodes: number;
  readonly epsilon: number;
  readonly keyType: KeyType;
}

export interface PlacementSettings extends Scheme {
  readonly nodes: readonly Node[];
  readonly keys: KeySource;
  readonly replicas: number;
}

export interface ShardSettings extends Scheme {
  readonly nodes: readonly Node[];
  readonly tenants: KeySource;
  readonly sizes: Distribution;
  readonly skew: number;
  /** 0 if none is stated. */
  readonly capacity: number;
  readonly pins: readonly Pin[];
}

export interface StampedeSettings {
  readonly requestsPerSecond: number;
  readonly ttlSeconds: number;
  readonly recomputeSeconds: number;
  readonly durationSeconds: number;
  readonly beta: number;
  readonly seed: number;
}

export interface Settings {
  readonly placement: PlacementSettings;
  readonly shards: ShardSettings;
  readonly stampede: StampedeSettings;
}

export const SECTIONS = ['placement', 'shards', 'stampede'] as const;
export type SectionName = (typeof SECTIONS)[number];

export type SimulatorTab = 'ring' | 'shards' | 'compare' | 'stampede';

export const TAB_OF_SECTION = { placement: 'ring', shards: 'shards', stampede: 'stampede' } as const;

/** What a file gives the simulators. */
export interface SimulationView {
  readonly settings: Settings;
  /** The sections that the file states. The others are defaults. */
  readonly stated: readonly SectionName[];
  /** What is wrong in the file's blocks. A wrong field takes its default. */
  readonly problems: readonly { readonly field: string; readonly message: string; readonly line: number }[];
}

/** The section whose keys a file is about. */
export const mainSectionOf = ({ stated }: SimulationView): 'placement' | 'shards' =>
  stated.includes('shards') && !stated.includes('placement') ? 'shards' : 'placement';

export const nodeNamed = (name: string, weight = 1): Node => ({ name, weight, down: false });

const four = (stem: string) => [1, 2, 3, 4].map((number) => nodeNamed(`${stem}-${number}`));

const SCHEME = { virtualNodes: 160, epsilon: 0.25, keyType: 'text' } as const;

/** Part of the format: a saved block leaves out what has its default, so a new value here needs a new version. */
export const DEFAULTS: Settings = {
  placement: { algorithm: 'ring', nodes: four('node'), ...SCHEME, keys: 10_000, replicas: 2 },
  shards: {
    algorithm: 'directory',
    nodes: four('shard'),
    ...SCHEME,
    tenants: 100,
    sizes: 'zipf',
    skew: 1,
    capacity: 0,
    pins: [],
  },
  stampede: {
    requestsPerSecond: 200,
    ttlSeconds: 10,
    recomputeSeconds: 0.5,
    durationSeconds: 60,
    beta: 1,
    seed: 1,
  },
};
