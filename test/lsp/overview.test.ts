import assert from 'node:assert/strict';
import { OVERVIEW } from '../../server/src/protocol/overview';
import { startClient } from './client';

describe("the overview's request", () => {
  const start = () =>
    startClient({ 'CLAUDE.md': 'Be brief.\n', 'shop/AGENTS.md': 'Count cents.\n', 'README.md': '# Shop\n' });

  it('answers for unsaved text and a chosen folder, with the URI of each file', async () => {
    const client = await start();
    await client.replace('shop/AGENTS.md', 'cents', 'whole cents');
    const params = { uri: client.uri('CLAUDE.md'), folder: 'shop' };
    const { overview, files, folderUri } = await client.request(OVERVIEW.method, params);
    assert.deepEqual(
      overview.tools.map(({ loadedBytes }) => loadedBytes),
      [19, 10],
    );
    assert.deepEqual(
      files.map(([, uri]) => client.fileOf(uri)),
      ['CLAUDE.md', 'shop/AGENTS.md'],
    );
    assert.equal(client.fileOf(folderUri), 'shop');
  });

  it('has none for other Markdown', async () => {
    const client = await start();
    assert.equal(await client.request(OVERVIEW.method, { uri: client.uri('README.md') }), null);
  });
});
