import assert from 'node:assert/strict';
import { commands, workspace } from 'vscode';
import { dedent } from '../support/marked-text';
import { eventually, moveCursor, open, workbench, writeFiles } from './harness';

const WITH_HEADINGS = dedent(`
  ## Agents

  ### Planner
  Plans the work. See [the notes](#notes).

  ### Reviewer
  Checks the plan.

  ## Handoffs
  - Planner → Reviewer: the plan

  ## Notes
  None yet.
`);

async function rename(excerpt, newName) {
  // The Markdown extension may still hold the headings of an earlier test's file at the same path.
  const file = `to ${newName}/AGENTS.md`;
  writeFiles({ [file]: WITH_HEADINGS });
  const editor = await open(file);
  const page = await workbench();
  await page.locator('.codelens-decoration', { hasText: '2 agents' }).waitFor();
  const position = moveCursor(editor, excerpt);
  const edit = await eventually(() =>
    commands.executeCommand('vscode.executeDocumentRenameProvider', editor.document.uri, position, newName),
  );
  await workspace.applyEdit(edit);
  return editor.document.getText();
}

describe("rename, beside the editor's own", () => {
  it('is ours on an agent, even one that is a heading', async () => {
    assert.equal(await rename('### Rev‸iewer', 'Critic'), WITH_HEADINGS.replaceAll('Reviewer', 'Critic'));
  });

  it('is left to Markdown on any other heading', async () => {
    const renamed = WITH_HEADINGS.replace('## Notes', '## Remarks').replace('#notes', '#remarks');
    assert.equal(await rename('## No‸tes', 'Remarks'), renamed);
  });
});
