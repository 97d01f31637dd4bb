import assert from 'node:assert/strict';
import { CARRY_OUT, PREVIEW } from '../../server/src/protocol/preview';
import { BAKERY } from '../support/teams';
import { startClient } from './client';

describe("the panel's requests", () => {
  const SHOP = 'shop/AGENTS.md';
  const start = () =>
    startClient({
      'AGENTS.md': BAKERY,
      [SHOP]: '## Handoffs\n\n- Baker → Mixer: tins\n',
      'README.md': BAKERY,
    });

  it('previews unsaved text, with the URI of each file that it draws on', async () => {
    const client = await start();
    await client.replace(SHOP, 'tins', 'trays');
    const { preview, files } = await client.request(PREVIEW.method, { uri: client.uri(SHOP) });
    assert.equal(preview.handoffs[0].payload, 'trays');
    assert.deepEqual(
      files.map(([path, uri]) => [path, client.fileOf(uri)]),
      [
        [SHOP, SHOP],
        ['AGENTS.md', 'AGENTS.md'],
      ],
    );
  });

  it('has no preview of other Markdown', async () => {
    const client = await start();
    assert.equal(await client.request(PREVIEW.method, { uri: client.uri('README.md') }), null);
  });

  it('has the editor apply a change, or says why not', async () => {
    const client = await start();
    const add = (to) =>
      client.request(CARRY_OUT.method, {
        uri: client.uri(SHOP),
        intent: { kind: 'addHandoff', from: 'Mixer', to, payload: '' },
      });
    assert.equal(await add('Decorator'), null);
    assert.match(await add('Nobody'), /no longer in the file/);
    assert.equal(client.text(SHOP), '## Handoffs\n\n- Baker → Mixer: tins\n- Mixer → Decorator\n');
  });
});
