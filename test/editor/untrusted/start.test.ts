import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { extensions, workspace } from 'vscode';
import { MISSPELT } from '../../lsp/samples';
import { eventually, open, rulesIn, workbench, writeFiles } from '../harness';
import { serverIds } from '../harness/processes';

describe('a new window on an untrusted folder', () => {
  it('starts no server for other Markdown, and checks an AGENTS.md as soon as there is one', async () => {
    assert.equal(workspace.isTrusted, false);
    writeFiles({ 'README.md': MISSPELT });
    await open('README.md');
    await eventually(() => assert.ok(extensions.getExtension('agentsmd.agentsmd').isActive));
    // A search of our own ends after the extension's, and a server would be spawned right after that.
    await workspace.findFiles('**/*');
    await setTimeout(1000);
    assert.deepEqual(serverIds(), []);
    const button = (await workbench()).getByRole('button', {
      name: 'Open the overview or graph to the side',
    });
    assert.equal(await button.count(), 0);

    writeFiles({ 'AGENTS.md': MISSPELT });
    await eventually(() => assert.ok(rulesIn('AGENTS.md').includes('unknown-agent')));
    assert.equal(serverIds().length, 1);
    await open('AGENTS.md');
    await button.waitFor();
  });
});
