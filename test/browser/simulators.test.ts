import assert from 'node:assert/strict';
import { amount, percent, times } from '../../server/src/simulation/figures';
import { repositoryOnDisk, runCli } from '../support/cli';
import { eventually, expectAccessible, openPanel, THEMES } from './harness';

const FILE = `# Cache

~~~yaml agentsmd
placement:
  algorithm: ketama # as in production
  nodes: [cache-1, cache-2, cache-3]
  keys: 300
shards:
  nodes: [east, west]
  tenants:
    - { name: whale, size: 900 }
    - { name: acme, size: 200 }
    - { name: =1+1, size: 150 }
    - { name: <b>bold</b>, size: 100 }
~~~
`;

const cli = (line) =>
  runCli(repositoryOnDisk({ 'AGENTS.md': FILE }), [
    'simulate',
    ...line.split(' '),
    'AGENTS.md',
    '--format',
    'json',
  ]).json();

async function open(tab, options = {}) {
  const panel = await openPanel(FILE, { tab, ...options });
  const { page } = panel;
  const texts = (selector) => page.locator(selector).allTextContents();
  return {
    ...panel,
    texts,
    press: (name) => page.getByRole('button', { name, exact: true }).press('Enter'),
    choose: (name, value) => page.getByRole('combobox', { name }).selectOption(value),
    async enter(name, text) {
      await page.getByRole('textbox', { name, exact: true }).fill(text);
      await page.keyboard.press('Enter');
    },
    shows: (selector, expected) =>
      eventually(async () =>
        expected instanceof RegExp
          ? assert.match((await texts(selector)).join('\n'), expected)
          : assert.deepEqual(await texts(selector), expected),
      ),
  };
}

describe('the Ring tab', () => {
  it('moves exactly the keys that the CLI moves, and steps back', async () => {
    const { page, press, shows } = await open('Ring', { motion: true });
    const { plan, movedShare, peakOverMean, spread, nodes } = cli('placement --add cache-4 --plan');
    await press('Add node');
    await shows('.figures .value', [percent(movedShare), '25.0%', times(peakOverMean), percent(spread)]);
    await shows(
      '.share',
      nodes.map(({ share }) => percent(share)),
    );
    await shows(
      '.moved title',
      plan.map(({ tenant, from, to }) => `${tenant}: from ${from} to ${to}`),
    );
    assert.equal(
      await page
        .locator('.moved circle')
        .first()
        .evaluate((dot) => getComputedStyle(dot).animationName),
      'change-lane',
    );
    await press('Step back');
    await shows('.nodes bdi', ['cache-1', 'cache-2', 'cache-3']);
    await shows('.moved', []);
  });

  it('traces a key past a failed node, and shows a broken invariant', async () => {
    const { press, enter, choose, shows, texts } = await open('Ring');
    await choose('Algorithm', 'nginx');
    await enter('Key to trace', '123456789');
    await shows('.trace', /0xcbf43926 CRC-32/);
    const [owner, replica] = await texts('.visits .taken bdi');
    await press(`Fail ${owner}`);
    await shows('.trace', new RegExp(`${owner}failed: passed over.*Owner${replica}`));
    await shows('.broken', []);
    await choose('Algorithm', 'kafka');
    await shows('.broken', /Every key has a live owner: \d+ keys on a failed node/);
  });

  it('names what it refuses, and can be mended', async () => {
    const { press, enter, choose, shows } = await open('Ring');
    await enter('Name of the new node', 'cache-1');
    await shows('[role=alert]', /Duplicate node/);
    await enter('Keys', '2000000');
    await shows('[role=alert]', /from 1 to 1,000,000/);
    await enter('Weight of cache-1', '3');
    await shows('.figures', /Weighted cache-1 ×3/);
    await choose('Algorithm', 'jump');
    await shows('[role=alert]', /jump cannot honour the weight 3/);
    await enter('Weight of cache-1', '1');
    await shows('[role=alert]', []);
    for (const name of ['cache-1', 'cache-2', 'cache-3']) await press(`Remove ${name}`);
    await shows('[role=alert]', /no nodes/);
  });

  it('survives a reload, saves to the file, and follows an edit of the block', async () => {
    const { host, press, reload, shows } = await open('Ring');
    await press('Remove cache-2');
    await shows('.figures', /Removed cache-2/);
    await reload();
    await press('Save to AGENTS.md');
    await eventually(() => assert.equal(host.text, FILE.replace('cache-2, ', '')));
    await shows('.heading .button', ['Saved in AGENTS.md']);
    await shows('.figures', /Removed cache-2/);
    await host.write(FILE.replace('cache-3', 'spare').replace('300', 'many'));
    await shows('.nodes bdi', ['cache-1', 'cache-2', 'spare']);
    await shows('.banner', /Line 7: "placement.keys" must be/);
  });

  it('runs a million keys with progress, and can be cancelled', async () => {
    const { page, press, enter, shows } = await open('Ring');
    await enter('Keys', '1000000');
    await page.getByRole('progressbar').waitFor();
    await press('Cancel');
    await shows('.run-status [role=status]', ['Cancelled.']);
    await shows('.centre-figure', ['300']);
    await press('Run again');
    await page.locator('.centre-figure', { hasText: '1,000,000' }).waitFor();
  });
});

describe('the Shards tab', () => {
  const MAP = '[aria-label=Tenants] tbody .node-name';

  it('shows what is hot, pins a tenant, and keeps names as text', async () => {
    const { choose, shows } = await open('Shards');
    await shows('.node-line:has(.hot) bdi', ['east']);
    await shows('[aria-label=Tenants] tbody th', ['whale too big', 'acme ', '=1+1 ', '<b>bold</b> ']);
    await choose('Pin acme', 'east');
    await shows(MAP, ['east', 'east', 'west', 'west']);
  });

  it('starts from the shards that a list names, and saves them', async () => {
    const { page, press, shows } = await open('Shards');
    await press('Your 4 tenants…');
    await page
      .getByRole('textbox', { name: /^Paste/ })
      .fill('tenant,size,shard\nacme,9,db-2\nglobex,8,db-2\ninitech,1,db-1');
    await press('Use this list');
    await shows(MAP, ['db-2', 'db-2', 'db-1']);
    await press('Save to AGENTS.md');
    await page.getByRole('button', { name: 'Saved in AGENTS.md' }).waitFor();
    await shows(MAP, ['db-2', 'db-2', 'db-1']);
  });

  it('reshards, rolls one tenant back, and exports the map and the plan', async () => {
    const { page, host, press, enter, shows } = await open('Shards');
    await enter('Reshard to', '1');
    await press('Mark failed =1+1');
    await shows('.broken', /1 failed migration/);
    await page.keyboard.press('Enter');
    await shows(MAP, ['east', 'east', 'west', 'east']);
    await shows('.broken', []);
    await shows('.nodes .tag', ['draining']);
    for (const name of ['Migration plan as CSV', 'Partition map as JSON']) {
      await press('Export');
      await page.getByRole('menuitem', { name }).press('Enter');
    }
    await eventually(() => assert.equal(host.exports.length, 2));
    assert.match(
      host.exports[0].text,
      /^tenant,from,to,size,status\nacme,west,east,200,planned\n"'=1\+1",west,east,150,rolled back\n/,
    );
    assert.deepEqual(JSON.parse(host.exports[1].text)[2], {
      tenant: '=1+1',
      shard: 'west',
      size: 150,
      pinned: false,
    });
  });

  it('loads a pasted list or a file, and names a bad line', async () => {
    const { page, press, shows, reload } = await open('Shards');
    await press('Your 4 tenants…');
    await page.keyboard.insertText('a\t1\nb\tlots');
    await press('Use this list');
    await shows('[role=alert]', /Line 2: the size "lots"/);
    const many = Array.from({ length: 25_000 }, (_, index) => `t${index};1`).join('\r\n');
    const buffer = Buffer.from(`Kunde;Größe\r\nMüller;7,5\r\n${many}`, 'latin1');
    await page.locator('[type=file]').setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer });
    await shows('[aria-label=Tenants] tbody tr:first-child', /^Müller 7\.5/);
    await reload();
    await shows('.simulator > .note', /Load it again/);
  });
});

describe('the Compare and Stampede tabs', () => {
  it("compare gives the CLI's numbers", async () => {
    const { choose, shows } = await open('Compare');
    await choose('Change', 'remove');
    const { algorithms } = cli('compare --remove cache-1');
    await shows(
      '.comparison td:nth-child(2)',
      algorithms.map(({ share }) => `${percent(share)} `),
    );
  });

  it("stampede gives the CLI's numbers, and adds its section to the block", async () => {
    const { host, enter, press, shows } = await open('Stampede');
    await enter('TTL (s)', '2,5');
    const { strategies } = cli('stampede --ttl 2.5');
    await shows(
      '.chart strong',
      strategies.flatMap((one) => [`peak ${one.peakOriginLoad}`, `${amount(one.waited)} waited`]),
    );
    await press('Save to AGENTS.md');
    await eventually(() =>
      assert.match(host.text, /size: 100 }\nstampede:\n {2}requestsPerSecond: 200\n {2}ttlSeconds: 2.5\n/),
    );
  });
});

describe('the simulators at 400 px', () => {
  for (const theme of THEMES)
    it(`are accessible and do not scroll sideways: ${theme}`, async () => {
      const panel = await open('Ring', { theme, width: 400 });
      const { page, press, enter } = panel;
      await press('Fail cache-2');
      await enter('Key to trace', 'user:42');
      for (const tab of ['Ring', 'Shards', 'Compare', 'Stampede']) {
        await page.getByRole('tab', { name: tab }).click();
        if (tab === 'Shards') await press('Remove west');
        await page.locator('[aria-busy=false] tbody tr').first().waitFor();
        await expectAccessible(panel);
        assert.equal(
          await page.locator('#tab-panel').evaluate((pane) => pane.scrollWidth - pane.clientWidth),
          0,
          tab,
        );
      }
    });
});
