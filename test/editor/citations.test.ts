import assert from 'node:assert/strict';
import { commands, window, workspace, WorkspaceEdit } from 'vscode';
import { eventually, moveCursor, open, rulesIn, screenshot, uriOf, workbench, writeFiles } from './harness';

const FILES = {
  'AGENTS.md': '# Orchard\n\nDates are worked out in `src/dates.ts`, from the tables in `src/été/`.\n',
  'src/dates.ts': '',
  'src/été/apples.csv': '',
};

async function openWithLinks() {
  writeFiles(FILES);
  const editor = await open('AGENTS.md');
  await eventually(async () => {
    const links = await commands.executeCommand('vscode.executeLinkProvider', editor.document.uri);
    assert.equal(links.length, 2);
  });
  return editor;
}

describe('a cited path', () => {
  it('opens its file', async () => {
    moveCursor(await openWithLinks(), 'src/da‸tes.ts');
    await eventually(async () => {
      await commands.executeCommand('editor.action.openLink');
      assert.equal(window.activeTextEditor.document.uri.fsPath, uriOf('src/dates.ts').fsPath);
    });
  });

  it('reveals its folder in the explorer', async () => {
    moveCursor(await openWithLinks(), 'src/é‸té');
    const row = (await workbench()).locator('.explorer-folders-view .monaco-list-row.selected', {
      hasText: 'été',
    });
    await eventually(async () => {
      await commands.executeCommand('editor.action.openLink');
      await row.waitFor({ timeout: 2000 });
    });
  });

  it('follows its file when that is moved, once the user agrees', async () => {
    const { document } = await openWithLinks();
    const move = new WorkspaceEdit();
    move.renameFile(uriOf('src/dates.ts'), uriOf('src/calendar.ts'));
    const moved = workspace.applyEdit(move);

    const preview = (await workbench()).locator('.bulk-edit-panel');
    await preview.locator('input[type=checkbox]').first().click();
    await screenshot('file move');
    assert.match(document.getText(), /dates\.ts/);
    await preview.getByRole('button', { name: 'Apply' }).click();
    await moved;
    await eventually(() => assert.match(document.getText(), /`src\/calendar\.ts`/));
    await eventually(() => assert.ok(!rulesIn('AGENTS.md').includes('missing-path')));
  });
});
