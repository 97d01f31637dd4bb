import assert from 'node:assert/strict';
import { repositoryOnDisk, runCli } from '../support/cli';
import keys from '../unit/simulation/vectors/keys.json';
import ketama from '../unit/simulation/vectors/ketama.json';

describe('agentsmd simulate', () => {
  const root = repositoryOnDisk({
    'AGENTS.md':
      '~~~yaml agentsmd\nshards:\n  nodes: [a, b]\n  tenants: 20\nstampede:\n  ttlSeconds: 4\n~~~\n',
    'broken.md': '~~~yaml agentsmd\nversion: 9\n~~~\n',
    'today.csv': 'tenant,shard,GB\nacme,db-10,60\nglobex,db-2,30\ninitech,db-1,10\n',
    'keys.json': JSON.stringify(keys.keys),
    'sheet.csv': Buffer.from('\ufefftenant;size\r\n=1+1;2,5\r\n\r\nred\u001b[31m;1\r\n', 'utf16le'),
  });
  const simulate = (line) => runCli(root, ['simulate', ...line.split(' ')]);

  it("gives libmemcached's answers, in the order of the list", () => {
    const { servers, index } = ketama.sets.find(({ name }) => name === 'weighted');
    const names = servers.map(({ host, port }) => `${host}:${port}`);
    const nodes = names.map((name, node) => `--node ${name}=${servers[node].weight}`).join(' ');
    const { assignments } = simulate(
      `placement --algorithm ketama ${nodes} --keys keys.json --assignments --format json`,
    ).json();
    assert.deepEqual(
      assignments,
      keys.keys.map((key, rank) => ({ key, node: names[index[rank]] })),
    );
  });

  it("takes a file's block, and reports what a change moves", () => {
    const { algorithm, nodes, moved, plan } = simulate(
      'placement AGENTS.md --add c --plan --format json',
    ).json();
    assert.deepEqual([algorithm, nodes.map(({ name }) => name)], ['directory', ['a', 'b', 'c']]);
    assert.deepEqual(
      plan.map(({ to }) => to),
      new Array(moved).fill('c'),
    );
    assert.equal(nodes[2].keys, moved);
  });

  it("keeps a spreadsheet's names as text, in CSV and in a terminal", () => {
    const line = 'shards --node a --keys sheet.csv --assignments';
    assert.match(simulate(`${line} --format csv`).stdout, /^key,node\n"'=1\+1",a\n/);
    assert.match(simulate(line).stdout, /^red\ufffd\[31m +a$/m);
  });

  it('plans a reshard from a list that says where each tenant is', () => {
    const { stdout } = simulate('shards --keys today.csv --remove db-1 --plan');
    assert.match(stdout, /^directory: 3 tenants on 2 shards[^]*^db-2 .*\ndb-10 /m);
    assert.match(stdout, /1 tenant moved \(10.0% of the total size/);
    assert.match(stdout, /^initech +db-1 +db-2 +10$/m);
  });

  it('compares all twelve algorithms', () => {
    const { stdout } = simulate('compare --node a --node b=2 --count 100');
    assert.equal(stdout.trimEnd().split('\n').length, 3 + 12);
    assert.match(stdout, /^jump .* cannot honour the weight 2/m);
  });

  it('lets an option beat the block', () => {
    const { settings, strategies } = simulate('stampede AGENTS.md --rate 50 --format json').json();
    assert.deepEqual(
      [settings.ttlSeconds, settings.requestsPerSecond, strategies[1].recomputes],
      [4, 50, 13],
    );
  });

  const refusals = {
    placement: /no nodes/,
    'placement --node a --node a': /Duplicate node: "a"/,
    'placement --node a=heavy': /must be a number, not "heavy"/,
    'placement --algorithm kafka --node a=2': /kafka cannot honour the weight/,
    'placement --node a --remove b': /no node called "b" among "a"/,
    'placement --node a --count 1000001': /--count must be a whole number from 1 to 1,000,000/,
    'placement --node a --keys sheet.csv --key-type uuid': /sheet.csv: Bad key on line 2/,
    'placement --node a --keys absent.txt': /cannot read absent.txt/,
    'shards sheet.csv': /Give a list with --keys sheet.csv/,
    'stampede broken.md': /broken.md:2: This block has version 9/,
    'stampede --ttl 0': /--ttl must be a number/,
  };
  for (const [line, message] of Object.entries(refusals))
    it(`refuses: ${line}`, () => {
      const { status, stdout, stderr } = simulate(line);
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, message);
    });
});
