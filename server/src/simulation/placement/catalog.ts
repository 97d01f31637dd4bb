import type { AlgorithmName } from '../settings';

/** What is known of an algorithm without running it. Kept apart from the hashes, which `check` never loads. */
export interface Traits {
  /** The software whose answers it gives, key for key. Nothing if it is by the book. */
  readonly system?: string;
  readonly summary: string;
  readonly cannot: string;
  readonly weights: 'none' | 'whole' | 'any';
  /** A failed node keeps its keys, which then have no live owner. */
  readonly strands?: true;
  /** The layout depends on the changes that led to it, and not on the nodes alone. */
  readonly remembers?: true;
  readonly parameters?: readonly ('virtualNodes' | 'epsilon')[];
}

export const CATALOG: Readonly<Record<AlgorithmName, Traits>> = {
  ketama: {
    system: 'libmemcached',
    summary: 'An MD5 ring with about 160 points a server.',
    cannot: 'Keep keys still between old servers when weights differ.',
    weights: 'whole',
  },
  nginx: {
    system: 'nginx',
    summary: 'A CRC-32 ring with 160 points for each unit of weight.',
    cannot: 'Change its number of points, or cap a load.',
    weights: 'whole',
  },
  redis: {
    system: 'Redis Cluster',
    summary: '16,384 slots by CRC-16, with hash tags. A joining master takes slots by rebalancing.',
    cannot: 'Split one hash tag, or serve a failed master without a replica.',
    weights: 'none',
    strands: true,
    remembers: true,
  },
  postgres: {
    system: 'PostgreSQL',
    summary: 'Hash partitions on a text, bigint or uuid column, all with one modulus.',
    cannot: 'Add one partition without rewriting most rows, or fail over.',
    weights: 'none',
    strands: true,
  },
  kafka: {
    system: 'Kafka',
    summary: "The Java client's partitioner: murmur2 modulo the partitions.",
    cannot: "Shrink a topic, keep a key's order as it grows, or avoid an offline partition.",
    weights: 'none',
    strands: true,
  },
  jump: {
    system: 'Guava',
    summary: 'Jump consistent hash: numbered buckets, and no table.',
    cannot: 'Lose any bucket but the last without renumbering, or take weights.',
    weights: 'none',
    strands: true,
  },
  ring: {
    summary: 'A ring with any number of virtual nodes.',
    cannot: 'Balance well on few virtual nodes, or cap a load.',
    weights: 'any',
    parameters: ['virtualNodes'],
  },
  bounded: {
    summary: 'A ring on which a full node passes keys on to the next.',
    cannot: 'Find a key without knowing every load, or cap sizes: it counts keys.',
    weights: 'any',
    parameters: ['virtualNodes', 'epsilon'],
  },
  rendezvous: {
    summary: 'Every node scores the key, and the highest score wins.',
    cannot: 'Find a key without scoring every node.',
    weights: 'any',
  },
  modulo: {
    summary: 'The hash modulo the number of live nodes.',
    cannot: 'Change size without moving nearly every key, or take weights.',
    weights: 'none',
  },
  range: {
    summary: 'The keys in order, cut into one run for each node.',
    cannot: 'Spread neighbouring keys, or grow without shifting every boundary.',
    weights: 'any',
  },
  directory: {
    summary: 'A partition map, filled by size: the largest key first, on the emptiest node.',
    cannot: 'Find a key without the map, which must be stored and kept in step.',
    weights: 'any',
    remembers: true,
  },
};
