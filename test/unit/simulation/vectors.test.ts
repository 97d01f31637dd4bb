import assert from 'node:assert/strict';
import { jumpTo } from '../../../server/src/simulation/placement/algorithms/jump';
import { bytesReader, lookup3 } from '../../../server/src/simulation/placement/algorithms/postgres';
import { asBigInt, hash64 } from '../../../server/src/simulation/placement/hashes';
import { pointCounts } from '../../../server/src/simulation/placement/nodes';
import { traceKey } from '../../../server/src/simulation/placement/trace';
import { listed, numbered, placed } from './placing';
import jump from './vectors/jump.json';
import kafka from './vectors/kafka-murmur2.json';
import ketama from './vectors/ketama.json';
import keys from './vectors/keys.json';
import nginx from './vectors/nginx-consistent.json';
import postgres from './vectors/postgres-hash-partition.json';
import redis from './vectors/redis-cluster-slots.json';

const owners = (algorithm, nodes, names, keyType = 'text') => [
  ...placed({ algorithm, nodes, keys: listed(names), keyType }).owners,
];

describe('the answers recorded from real software', () => {
  for (const [algorithm, { sets }] of Object.entries({ ketama, nginx }))
    for (const { name, servers, index = [], probes, points } of sets)
      it(`${algorithm}: ${name}`, () => {
        const nodes = servers.map(({ server, host, port, weight, down = false }) => ({
          name: server ?? `${host}:${port}`,
          weight,
          down,
        }));
        const names = [...keys.keys.slice(0, index.length), ...probes.map(({ key }) => key)];
        assert.deepEqual(owners(algorithm, nodes, names), [...index, ...probes.map((probe) => probe.index)]);
        if (points) assert.equal(placed({ algorithm, nodes, keys: 1 }).router.ring.points.length, points);
      });

  it('ketama: the pool sizes at which rounding costs each server four points', () => {
    const sizes = Array.from({ length: 100 }, (_, index) => index + 1);
    const short = sizes.filter((size) => pointCounts({ algorithm: 'ketama' }, numbered(size))[0] === 156);
    assert.deepEqual(short, ketama.equalWeightCountsWith156Points);
  });

  const slotRanges = ({ nodes, router }) =>
    nodes.map((_, node) =>
      router.ring
        .arcs()
        .filter(({ owner }) => owner === node)
        .map(({ start, end }) => [start * 16384, end * 16384 - 1]),
    );

  it('redis: slots, with hash tags', () => {
    const cluster = placed({ algorithm: 'redis', keys: 1 });
    const slots = [...keys.keys, ...keys.redisExtra].map((key) => traceKey(cluster, key, 0).position * 16384);
    assert.deepEqual(slots, [...redis.slots, ...redis.extraSlots]);
  });

  it('redis: the ranges of a new cluster', () => {
    for (const [count, ranges] of Object.entries(redis.createRanges))
      assert.deepEqual(
        slotRanges(placed({ algorithm: 'redis', nodes: numbered(count), keys: 1 })).flat(),
        ranges,
      );
  });

  it('redis: a fourth master takes slots by rebalancing', () => {
    const grown = placed({ algorithm: 'redis', nodes: numbered(3), keys: 1 }, { add: numbered(1, 'new') });
    assert.deepEqual(slotRanges(grown), redis.rebalance3to4);
  });

  for (const [type, names] of Object.entries({ text: keys.keys, bigint: keys.bigints, uuid: keys.uuids }))
    it(`postgres: ${type}`, () => {
      for (const [modulus, remainders] of Object.entries(postgres[type]))
        assert.deepEqual(owners('postgres', numbered(modulus), names, type), remainders);
    });

  it('postgres: the hash itself', () => {
    for (const { type, key, hash } of postgres.hashExamples)
      assert.equal(String(asBigInt(lookup3(bytesReader(type)(key)))), hash);
  });

  it('postgres and kafka: the empty key', () => {
    for (const [algorithm, answers] of Object.entries({
      postgres: postgres.emptyText,
      kafka: kafka.emptyKey,
    }))
      for (const [count, owner] of Object.entries(answers))
        assert.deepEqual(owners(algorithm, numbered(count), ['']), [owner]);
  });

  it('kafka', () => {
    for (const [count, partitions] of Object.entries(kafka.partitions))
      assert.deepEqual(owners('kafka', numbered(count), keys.keys), partitions);
  });

  it('jump, also where Guava departs from the paper', () => {
    const bucketOf = (key, count) => jumpTo(hash64(BigInt(key)), Number(count));
    for (const [count, buckets] of Object.entries(jump.buckets))
      assert.deepEqual(
        keys.uint64s.map((key) => bucketOf(key, count)),
        buckets,
      );
    for (const { key, buckets, guava } of jump.divergent) assert.equal(bucketOf(key, buckets), guava);
    assert.deepEqual(owners('jump', numbered(11), keys.uint64s, 'uint64'), jump.buckets[11]);
  });
});
