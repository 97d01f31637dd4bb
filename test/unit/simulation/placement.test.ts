import assert from 'node:assert/strict';
import fc from 'fast-check';
import { CATALOG } from '../../../server/src/simulation/placement/catalog';
import { nextNodes } from '../../../server/src/simulation/scenario/next-nodes';
import { balanceOf, invariantsOf, movementOf } from '../../../server/src/simulation/placement/measures';
import { traceKey } from '../../../server/src/simulation/placement/trace';
import { ALGORITHM_NAMES, nodeNamed } from '../../../server/src/simulation/settings';
import { listed, numbered, placed, run } from './placing';

const breaches = (invariants) => invariants.flatMap(({ breach }) => breach ?? []);

describe('a change of nodes', () => {
  for (const algorithm of ALGORITHM_NAMES) {
    it(`${algorithm} keeps the invariants through joins and removals`, () =>
      fc.assert(
        fc.property(
          fc.integer({ min: 2, max: 12 }),
          fc.integer({ min: 1, max: 300 }),
          fc.nat(),
          (count, keys, pick) => {
            const changes = [
              { add: numbered(2, 'new') },
              { remove: [`n${pick % count}`] },
              { remove: ['new0'] },
            ];
            const { map: after, layout } = run({ algorithm, nodes: numbered(count), keys }, ...changes);
            assert.ok(after.owners.every((owner) => owner < layout.nodes.length));
            assert.deepEqual(breaches(invariantsOf(balanceOf(after), layout.nodes)), []);
          },
        ),
        { seed: 5, numRuns: 12 },
      ));

    it(`${algorithm} ${CATALOG[algorithm].strands ? 'strands' : 'reroutes'} the keys of a failed node`, () => {
      const { today: before, map: after } = run(
        { algorithm, nodes: numbered(4), keys: 500 },
        { fail: ['n1'] },
      );
      const held = balanceOf(before).loads[1].keys;
      const expected = CATALOG[algorithm].strands ? [`${held} keys on a failed node`] : [];
      assert.deepEqual(breaches(invariantsOf(balanceOf(after), after.nodes)), expected);
    });
  }

  for (const algorithm of ['ketama', 'nginx', 'ring', 'rendezvous', 'redis', 'directory'])
    it(`${algorithm} moves the keys of a removed node, and no others`, () => {
      const { today: before, map: after } = run(
        { algorithm, nodes: numbered(5), keys: 2000 },
        { remove: ['n2'] },
      );
      const itsOwn = [...before.owners.keys()].filter((key) => before.owners[key] === 2);
      assert.deepEqual([...movementOf(before, after).moved], itsOwn);
    });

  it('redis stays within a slot of even through uneven joins and removals', () => {
    const { router, nodes } = placed(
      { algorithm: 'redis', nodes: numbered(4), keys: 1 },
      { add: numbered(3, 'new') },
      { remove: ['n1'] },
    );
    const slots = nodes.map(() => 0);
    for (const { start, end, owner } of router.ring.arcs()) slots[owner] += (end - start) * 16384;
    assert.deepEqual(new Set(slots), new Set([2730, 2731]));
  });

  it('redis moves no slot when a master fails', () => {
    const { today: before, map: after } = run(
      { algorithm: 'redis', nodes: numbered(3), keys: 1 },
      { fail: ['n1'] },
    );
    assert.deepEqual(after.router.ring.arcs(), before.router.ring.arcs());
  });

  it('range keeps numbers in order', () => {
    const keys = listed(['100', '9', '-5', '20']);
    assert.deepEqual(
      [...placed({ algorithm: 'range', keyType: 'bigint', nodes: numbered(2), keys }).owners],
      [1, 0, 0, 1],
    );
  });

  it('names a new node after the last', () => {
    const next = (name) => nextNodes([nodeNamed(name)])[0].name;
    assert.deepEqual(['cache-09.example:11211', 'node-c', '10.0.0.4:6379', 'Reviewer'].map(next), [
      'cache-10.example:11211',
      'node-d',
      '10.0.0.5:6379',
      'node-2',
    ]);
    const after = (...names) => nextNodes(names.map((name) => nodeNamed(name)))[0].name;
    assert.equal(after('pg-04.eu-west-1.internal:5432'), 'pg-05.eu-west-1.internal:5432');
    assert.equal(after('db1-use1', 'db2-use1'), 'db3-use1');
    assert.equal(after('127.0.0.1:7000', '127.0.0.1:7001'), '127.0.0.1:7002');
  });
});

describe('a trace', () => {
  for (const algorithm of ['ketama', 'nginx', 'ring', 'rendezvous'])
    it(`${algorithm}: the first replica is where the key goes when its owner is lost`, () => {
      const settings = { algorithm, nodes: numbered(5), keys: listed(['user:42']) };
      const { owner, replicas } = traceKey(placed(settings), 'user:42', 2);
      assert.equal(new Set([owner, ...replicas]).size, 3);
      assert.equal(placed(settings, { fail: [`n${owner}`] }).owners[0], replicas[0]);
    });

  it('shows the full nodes that a bounded key passes', () => {
    const full = placed({ algorithm: 'bounded', epsilon: 0, virtualNodes: 1, keys: 100 });
    const walks = full.keys.names.map((key) => traceKey(full, key, 0).walk);
    assert.deepEqual(
      walks.map((walk) => walk.at(-1).node),
      [...full.owners],
    );
    assert.ok(walks.some(([first]) => first.outcome === 'full'));
  });
});

describe('input that cannot be placed', () => {
  const cases = [
    [{ nodes: [] }, /no nodes/],
    [{ nodes: [nodeNamed('a'), nodeNamed('a')] }, /Duplicate node: "a"/],
    [{ algorithm: 'ketama', nodes: [nodeNamed('a'), nodeNamed('a:11211')] }, /for one server/],
    [{ nodes: [{ ...nodeNamed('a'), down: true }] }, /Every node is down/],
    [{ algorithm: 'jump', nodes: [nodeNamed('a', 2)] }, /jump cannot honour the weight 2 of "a"/],
    [{ algorithm: 'nginx', nodes: [nodeNamed('a', 1.5)] }, /whole numbers only/],
    [{ algorithm: 'ketama', nodes: [nodeNamed('a'), nodeNamed('b', 1000)] }, /too small to earn a point/],
    [{ virtualNodes: 500_000 }, /2,000,000 points/],
    [{ keyType: 'bigint', keys: listed(['9223372036854775808']) }, /is not a bigint/],
    [{ keyType: 'uuid', keys: listed(['acme']) }, /"acme" is not a uuid/],
    [{ algorithm: 'nginx', keys: listed(['']) }, /round-robin/],
    [{ algorithm: 'postgres', keyType: 'uint64' }, /no uint64/],
    [{ keys: 1_000_001 }, /too many keys/],
    [{ tenants: 3, pins: [{ tenant: 'acme', shard: 'shard-1' }] }, /"acme" is pinned, but/],
  ];
  for (const [settings, message] of cases)
    it(message.source, () => assert.throws(() => placed(settings), message));
});
