import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { ErrorCodes } from 'vscode-languageserver';
import { repositoryOnDisk } from '../support/cli';
import { Client, startClient } from './client';

describe("the server's life", () => {
  it('refuses requests before initialize and after shutdown, and then exits with 0', async () => {
    const client = new Client(repositoryOnDisk({ 'AGENTS.md': '# Guide\n' }), {});
    const ask = () =>
      client.request('textDocument/documentSymbol', { textDocument: { uri: client.uri('AGENTS.md') } });
    try {
      await assert.rejects(ask(), { code: ErrorCodes.ServerNotInitialized });
      await client.initialize();
      await ask();
      await assert.rejects(client.initialize(), { code: ErrorCodes.InvalidRequest });
      await client.request('shutdown');
      await assert.rejects(ask(), { code: ErrorCodes.InvalidRequest });
      void client.notify('exit', undefined);
      assert.equal((await once(client.process, 'exit'))[0], 0);
    } finally {
      client.stop();
    }
  });
});

describe('a hover', () => {
  it('shows no escape character', async () => {
    const client = await startClient({
      'AGENTS.md': '## Agents\n\n- Planner: plans \x1b[2J it\n- Coder: codes\n',
    });
    const position = { line: 2, character: 4 };
    const { contents } = await client.request('textDocument/hover', {
      textDocument: { uri: client.uri('AGENTS.md') },
      position,
    });
    assert.match(contents.value, /plans \ufffd/);
  });
});

describe('a document whose folder is spelt in another letter case', () => {
  it('is the same file where the disk ignores case, and another where it does not', async () => {
    const client = await startClient({ 'Sub/AGENTS.md': '# Guide\n' });
    const ignoresCase = existsSync(path.join(client.root, 'SUB'));
    await client.open('sub/AGENTS.md', '# Guide\n');
    assert.equal(Object.keys(await client.errors()).length, ignoresCase ? 1 : 2);
  });
});
