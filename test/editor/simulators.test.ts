import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { commands, window, workspace } from 'vscode';
import { eventually, open, screenshot, uriOf, webviewWith, workbench, writeFiles } from './harness';

describe('the simulators', () => {
  it('open from the lens, and save a changed ring into the block', async () => {
    writeFiles({
      'AGENTS.md': `
        # Cache

        ~~~yaml agentsmd
        placement:
          virtualNodes: 32 # few enough to see
          nodes: [cache-1, cache-2, cache-3]
        ~~~
      `,
    });
    await open('AGENTS.md');
    await (await workbench()).locator('.codelens-decoration a', { hasText: 'Simulate' }).click();
    const panel = await webviewWith('.ring-picture');
    await panel.getByRole('button', { name: 'Add node' }).click();
    await panel.getByRole('button', { name: 'Save to AGENTS.md' }).click();
    await eventually(() =>
      assert.match(
        readFileSync(uriOf('AGENTS.md').fsPath, 'utf8'),
        /to see\n {2}nodes: \[cache-1, cache-2, cache-3][^]*steps:\n {4}- add: \[cache-4]/,
      ),
    );
    await panel.getByRole('button', { name: 'Saved in AGENTS.md' }).waitFor();
    await screenshot('simulator ring');

    const marks = { Shards: '.tenant', Compare: '.comparison .bar', Stampede: '.chart path' };
    for (const [tab, selector] of Object.entries(marks)) {
      await panel.getByRole('tab', { name: tab }).click();
      await panel.locator(selector).first().waitFor();
      await screenshot(`simulator ${tab.toLowerCase()}`);
    }
  });

  const SHARDS = '# Tenants\n\n~~~yaml agentsmd\nshards:\n  nodes: [east, west]\n~~~\n';
  const read = (file) => readFileSync(uriOf(file).fsPath, 'utf8');

  async function openShards(file = 'AGENTS.md') {
    await commands.executeCommand('agentsmd.showPreview', uriOf(file), 'shards');
    return webviewWith('.tenant');
  }

  it('keep an unsaved step when the panel is closed', async () => {
    writeFiles({ 'shop/AGENTS.md': SHARDS });
    await open('shop/AGENTS.md');
    const panel = await openShards('shop/AGENTS.md');
    await panel.getByRole('button', { name: 'Add shard' }).click();
    await panel.locator('.nodes .node-name').nth(2).waitFor();
    await window.tabGroups.close(window.tabGroups.all[1].tabs);
    await eventually(() => assert.ok(panel.isDetached()));
    const reopened = await openShards('shop/AGENTS.md');
    assert.equal(await reopened.locator('.nodes .node-name').count(), 3);
    assert.equal(read('shop/AGENTS.md'), SHARDS);
  });

  it('follow Ctrl+Z after a save', async () => {
    writeFiles({ 'AGENTS.md': SHARDS });
    await open('AGENTS.md');
    const panel = await openShards();
    await panel.getByRole('button', { name: 'Add shard' }).click();
    await panel.getByRole('button', { name: 'Save to AGENTS.md' }).click();
    await panel.getByRole('button', { name: 'Saved in AGENTS.md' }).waitFor();
    const page = await workbench();
    await page.locator('.view-line', { hasText: '# Tenants' }).click();
    await page.keyboard.press('ControlOrMeta+z');
    await eventually(async () =>
      assert.deepEqual(await panel.locator('.nodes .node-name').allTextContents(), ['east', 'west']),
    );
    await workspace.saveAll();
  });

  it('read a list in a named encoding, save it beside the file, and say where an export went', async () => {
    await workspace.getConfiguration('files').update('simpleDialog.enable', true, true);
    writeFiles({ 'AGENTS.md': SHARDS, 'tenants.json': '["not ours"]' });
    const rows = Array.from({ length: 400 }, (_, index) => `t${index},1,west\n`).join('');
    writeFileSync(
      uriOf('list.csv').fsPath,
      Buffer.from(`tenant,size,shard\n\xb1\xb1\xbe\xa9,50,east\n${rows}`, 'latin1'),
    );
    await open('AGENTS.md');
    const page = await workbench();
    const dialog = page.locator('.quick-input-box input');
    let panel = await openShards();
    await panel.getByRole('button', { name: 'Your own list…' }).click();
    await panel.getByRole('button', { name: 'Open a file…' }).click();
    await page.locator('.quick-input-list .monaco-list-row', { hasText: 'list.csv' }).click();
    await panel.getByText('The list is not UTF-8').waitFor();
    await panel.getByRole('combobox', { name: 'Encoding' }).selectOption('gbk');
    await panel.getByRole('rowheader', { name: '北京' }).waitFor();
    await panel.getByRole('button', { name: 'Use this list' }).click();
    await panel.getByRole('button', { name: 'Rebalance' }).click();
    await panel.getByRole('button', { name: 'Save to AGENTS.md' }).click();
    await eventually(() => assert.match(read('AGENTS.md'), /file: tenants-2.json/));
    assert.equal(read('tenants.json'), '["not ours"]');

    await commands.executeCommand('workbench.action.closeAllEditors');
    panel = await openShards();
    await panel.getByText('Today: 401 tenants on 2 shards').waitFor();
    await panel.getByText('Rebalanced').waitFor();
    writeFileSync(uriOf('tenants-2.json').fsPath, read('tenants-2.json').replace('[', '[{"name":"late"},'));
    await panel.getByText('Today: 402 tenants').waitFor();

    await panel.getByRole('button', { name: 'Export' }).click();
    await panel.getByRole('menuitem', { name: 'Partition map as CSV' }).click();
    await eventually(async () => assert.match(await dialog.inputValue(), /partition-map\.csv$/));
    await page.locator('.quick-input-action').getByRole('button', { name: 'OK' }).click();
    const toast = page.locator('.notification-toast', { hasText: 'Exported to partition-map.csv' });
    await toast.getByRole('button', { name: 'Open' }).click();
    await eventually(() => assert.match(window.activeTextEditor.document.getText(), /^北京,east,50/m));
    assert.ok(read('partition-map.csv').startsWith('\ufefftenant,'));
  });
});
