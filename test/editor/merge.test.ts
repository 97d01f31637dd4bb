import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { commands, window } from 'vscode';
import { choose, eventually, press, saved, screenshot, uriOf, workbench, writeFiles } from './harness';

describe("merging other tools' files", () => {
  it('is offered for a new file, is previewed, is saved, and is one undo', async () => {
    const claude = '# Shop\n\n## Rules\n\n- Amounts are whole cents, never floats.\n';
    writeFiles({ 'CLAUDE.md': claude, '.cursorrules': '## Rules\n\n- Prefer named exports.\n' });
    const page = await workbench();
    await eventually(async () => {
      void commands.executeCommand('agentsmd.newFile');
      await page
        .locator('.quick-input-list', { hasText: 'CLAUDE.md, .cursorrules' })
        .waitFor({ timeout: 10_000 });
    });
    await choose('Merge the instructions');
    await page.locator('.multiDiffEntry', { hasText: 'named' }).first().waitFor();
    await screenshot('merge preview');
    assert.ok(!existsSync(uriOf('AGENTS.md').fsPath));

    await page.locator('.notification-toast .monaco-button', { hasText: /^Merge$/ }).click();
    await eventually(() => {
      assert.equal(saved('AGENTS.md'), `${claude}- Prefer named exports.\n`);
      assert.equal(saved('CLAUDE.md'), '@AGENTS.md\n');
      assert.ok(!existsSync(uriOf('.cursorrules').fsPath));
      assert.equal(window.activeTextEditor?.document.uri.path, uriOf('AGENTS.md').path);
    });

    await press('Control+z');
    await page.getByRole('button', { name: /Undo in \d+ Files/ }).click();
    await eventually(() => {
      assert.equal(saved('CLAUDE.md'), claude);
      assert.deepEqual(
        ['.cursorrules', 'AGENTS.md'].map((file) => existsSync(uriOf(file).fsPath)),
        [true, false],
      );
    });
  });
});
