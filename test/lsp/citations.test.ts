import assert from 'node:assert/strict';
import { eventually } from '../support/eventually';
import { startClient } from './client';

const FILES = {
  'AGENTS.md': 'Start at `src/app.ts`, and run `npm run lint`.\n',
  'package.json': '{\n  "scripts": { "lint": "eslint ." }\n}\n',
  'src/app.ts': '',
  'src/db.ts': '',
};

const rulesIn = async (client, file = 'AGENTS.md') =>
  (await client.diagnostics(file)).map(({ code }) => code);

describe('citations over the protocol', () => {
  it('are links', async () => {
    const client = await startClient(FILES);
    const links = await client.request('textDocument/documentLink', client.in('AGENTS.md'));
    assert.deepEqual(
      links.map(({ target }) => client.fileOf(target)),
      ['src/app.ts'],
    );
  });

  it('show a script and go to it', async () => {
    const client = await startClient(FILES);
    const place = client.at('AGENTS.md', 'run li‸nt');
    assert.match((await client.request('textDocument/hover', place)).contents.value, /eslint \./);
    const [{ uri, range }] = await client.request('textDocument/definition', place);
    assert.deepEqual(
      [client.fileOf(uri), range.start],
      ['package.json', client.at('package.json', '"‸lint').position],
    );
  });

  it('complete', async () => {
    const client = await startClient(FILES);
    const labelsAt = async (excerpt) =>
      (await client.request('textDocument/completion', client.at('AGENTS.md', excerpt))).map(
        ({ label }) => label,
      );
    assert.deepEqual((await labelsAt('src/‸app')).sort(), ['app.ts', 'db.ts']);
    assert.deepEqual(await labelsAt('run ‸lint'), ['lint']);
  });

  it('follow a rename', async () => {
    const client = await startClient(FILES);
    const files = [{ oldUri: client.uri('src'), newUri: client.uri('lib') }];
    await client.apply(await client.request('workspace/willRenameFiles', { files }));
    assert.match(client.text('AGENTS.md'), /`lib\/app\.ts`/);
  });

  it('follow it unmarked in VS Code, whose preview would leave a marked edit unticked', async () => {
    const client = await startClient(FILES, { isExtension: true });
    const files = [{ oldUri: client.uri('src'), newUri: client.uri('lib') }];
    const edit = await client.request('workspace/willRenameFiles', { files });
    assert.deepEqual(Object.keys(edit), ['documentChanges']);
    await client.apply(edit);
    assert.match(client.text('AGENTS.md'), /`lib\/app\.ts`/);
  });

  it('are checked again when a file or a manifest changes', async () => {
    const client = await startClient(FILES);
    const refreshes = () => client.heard('workspace/diagnostic/refresh').length;
    assert.deepEqual(await rulesIn(client), []);
    await eventually(() => assert.equal(refreshes(), 1));

    await client.write('src/app.ts', undefined);
    await eventually(() => assert.equal(refreshes(), 2));
    assert.deepEqual(await rulesIn(client), ['missing-path']);
    await client.write('package.json', '{ "scripts": {} }');
    assert.deepEqual(await rulesIn(client), ['missing-path', 'missing-command']);
    await client.write('src/app.ts', '');
    await client.write('package.json', '{ "scripts": ');
    assert.deepEqual(await rulesIn(client), []);
  });

  it('are resolved in their own root of a workspace with several', async () => {
    const inRoot = (root) =>
      Object.entries({ ...FILES, '.git/': '' }).map(([file, text]) => [`${root}/${file}`, text]);
    const client = await startClient(Object.fromEntries(['a', 'b'].flatMap(inRoot)), { folders: ['a', 'b'] });
    const both = async () => [await rulesIn(client, 'a/AGENTS.md'), await rulesIn(client, 'b/AGENTS.md')];
    assert.deepEqual(await both(), [[], []]);
    await client.write('b/src/app.ts', undefined);
    await client.write('a/package.json', '{}');
    assert.deepEqual(await both(), [['missing-command'], ['missing-path']]);
  });
});
