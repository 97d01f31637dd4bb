import assert from 'node:assert/strict';
import { commands, extensions } from 'vscode';
import {
  eventually,
  moveCursor,
  open,
  pickFix,
  rulesIn,
  screenshot,
  webviewWith,
  workbench,
  writeFiles,
} from './harness';
import { MANUAL } from './manual';

describe('the installed extension', () => {
  it('finds the unknown agent in a pasted manual, fixes it with a click, and redraws the graph', async () => {
    assert.match(
      extensions.getExtension('agentsmd.agentsmd').extensionPath,
      /extensions.agentsmd\.agentsmd-/,
    );
    const page = await workbench();
    writeFiles({ 'AGENTS.md': '' });
    const editor = await open('AGENTS.md');
    await page.getByText('Start from a template').waitFor();
    await page.evaluate((text) => navigator.clipboard.writeText(text), MANUAL);
    await page.keyboard.press('ControlOrMeta+V');
    await eventually(() => assert.ok(rulesIn('AGENTS.md').includes('unknown-agent')));

    await commands.executeCommand('workbench.action.closeSidebar');
    await page.getByRole('button', { name: 'Open the overview or graph to the side' }).click();
    const graph = await webviewWith('.card.unknown[data-agent="Reveiwer"]');

    await commands.executeCommand('workbench.action.focusFirstEditorGroup');
    moveCursor(editor, 'Reve‸iwer');
    await screenshot('story before');
    await pickFix('"Reviewer"');

    await eventually(() => assert.equal(editor.document.getText(), MANUAL.replace('Reveiwer', 'Reviewer')));
    await eventually(() => assert.deepEqual(rulesIn('AGENTS.md'), []));
    await graph.locator('.card.unknown').waitFor({ state: 'detached' });
    await graph
      .locator('.lines .arrow[data-from="Tester"][data-to="Reviewer"]')
      .waitFor({ state: 'attached' });
    await screenshot('story after');

    await graph.locator('.card[data-agent="Builder"]').click();
    await eventually(() =>
      assert.match(editor.document.lineAt(editor.selection.active).text, /^- Builder: /),
    );
    await commands.executeCommand('workbench.view.explorer');
  });
});
