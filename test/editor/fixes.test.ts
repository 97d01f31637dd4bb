import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { languages, Selection, workspace } from 'vscode';
import { MISSPELT } from '../lsp/samples';
import { dedent } from '../support/marked-text';
import {
  eventually,
  expectSelected,
  moveCursor,
  open,
  pickFix,
  press,
  rulesIn,
  saved,
  screenshot,
  type,
  undoIn,
  uriOf,
  writeFiles,
} from './harness';
import { MANUAL } from './manual';

async function openAt(files, rule, excerpt) {
  writeFiles(files);
  const editor = await open('AGENTS.md');
  await eventually(() => assert.ok(rulesIn('AGENTS.md').includes(rule)));
  moveCursor(editor, excerpt);
  return editor;
}

describe('a quick fix', () => {
  it('reveals the section that it adds, with the cursor in its first tab stop', async () => {
    const filler = '- Each fruit has a folder of its own.\n  - Even quince.\n'.repeat(30);
    const text = MANUAL.replace(/Deployment rules:\n.*\n/, '').replace(
      /(Testing rules:\n).*\n/,
      `$1${filler}`,
    );
    const { document } = await openAt({ 'AGENTS.md': text }, 'missing-section', '‸# AGENTS.md');
    await pickFix(/Add.*Deployment/);
    await eventually(() => assert.match(document.getText(), /quince\.\nDeployment/));
    const [first] = /\{\{.*?\}\}/.exec(document.getText());
    await expectSelected(first);
    await screenshot('added section');
    await undoIn('AGENTS.md');
    await eventually(() => assert.equal(document.getText(), text));
  });

  it('adds an agent to the roster, ready for its duties to be typed', async () => {
    const { document } = await openAt({ 'AGENTS.md': MISSPELT }, 'unknown-agent', 'Reve‸iwer');
    await pickFix('to the roster');
    await expectSelected('{{what this agent does}}');
    await type('reads twice');
    await press('Tab');
    await type('.');
    const expected = dedent(MISSPELT).replace('the plan\n', 'the plan\n- Reveiwer: reads twice.\n');
    await eventually(() => assert.equal(document.getText(), expected));
  });

  it('that moves two sections is one undo, which leaves no file behind', async () => {
    const section = (title, bytes) => `## ${title}\n\n${'Peel the apples first. '.repeat(bytes / 23)}\n\n`;
    const kept = Array.from({ length: 32 }, (_, index) => section(`Tart ${index}`, 1000)).join('');
    const text = `# Shop\n\n${kept}${section('Jam', 1000)}${section('Cider', 1000)}`;
    const editor = await openAt({ 'AGENTS.md': text }, 'truncated', '‸# Shop');
    const { range } = languages
      .getDiagnostics(editor.document.uri)
      .find(({ code }) => code.value === 'truncated');
    editor.selection = new Selection(range.start, range.start);
    editor.revealRange(editor.selection);
    const moved = () => readdirSync(uriOf('docs/agents').fsPath);
    await pickFix(/Move \d sections/);
    await eventually(() => assert.notEqual(editor.document.getText(), text));
    assert.ok(moved().length > 1 && moved().every((name) => saved(`docs/agents/${name}`).includes('Peel')));
    await undoIn('AGENTS.md');
    await eventually(() => assert.deepEqual([editor.document.getText() === text, moved()], [true, []]));
  });

  it('creates .agentsmd.json on disk and shows it, where one undo removes it', async () => {
    await openAt({ 'AGENTS.md': MISSPELT }, 'unknown-agent', 'Reve‸iwer');
    await pickFix(/Disable unknown-agent.*project/);
    await eventually(() => assert.match(saved('.agentsmd.json'), /"unknown-agent": "off"/));
    await undoIn('.agentsmd.json');
    await eventually(() => assert.ok(!existsSync(uriOf('.agentsmd.json').fsPath)));
  });

  it('saves its edit to another file, and the undo of it', async () => {
    await openAt({ 'AGENTS.md': '# Shop\n', 'CLAUDE.md': 'Be brief.\n' }, 'shadowed', '‸# Shop');
    await pickFix(/CLAUDE\.md/);
    await eventually(() => assert.match(saved('CLAUDE.md'), /@AGENTS\.md/));
    await undoIn('CLAUDE.md');
    await eventually(() => assert.equal(saved('CLAUDE.md'), 'Be brief.\n'));
    await eventually(() => assert.ok(!workspace.textDocuments.some(({ isDirty }) => isDirty)));
  });
});
