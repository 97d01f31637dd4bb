import assert from 'node:assert/strict';
import { BARE, FULL } from './capabilities';
import { startClient } from './client';

const WITHOUT_HEADINGS = `
  Agent roster
  - Planner: plans the work
  - Reviewer: checks the plan

  Handoff rules
  - Planner → Reviewer: the plan
`;

const start = (text, options = {}) => startClient({ 'AGENTS.md': text }, options);
const ask = (client, method) => client.request(`textDocument/${method}`, client.in('AGENTS.md'));

describe('a file without headings', () => {
  it('has an outline with the agents under their section', async () => {
    const symbols = await ask(await start(WITHOUT_HEADINGS), 'documentSymbol');
    assert.deepEqual(
      symbols.map(({ name, children }) => [name, ...children.map((child) => child.name)]),
      [['Agent roster', 'Planner', 'Reviewer'], ['Handoff rules']],
    );
  });

  it('has a flat outline for a client that cannot nest', async () => {
    const symbols = await ask(await start(WITHOUT_HEADINGS, { capabilities: BARE }), 'documentSymbol');
    assert.deepEqual(
      symbols.map(({ name, location }) => `${location.range.start.line} ${name}`),
      ['0 Agent roster', '1 Planner', '2 Reviewer', '4 Handoff rules'],
    );
  });

  it('folds by section', async () => {
    assert.deepEqual(await ask(await start(WITHOUT_HEADINGS), 'foldingRange'), [
      { startLine: 0, endLine: 2 },
      { startLine: 4, endLine: 5 },
    ]);
  });

  it('is found by a loose workspace search', async () => {
    const client = await start(WITHOUT_HEADINGS);
    const symbols = await client.request('workspace/symbol', { query: 'HNDrul' });
    assert.deepEqual(
      symbols.map(({ name }) => name),
      ['Handoff rules'],
    );
  });

  it('has tokens of our own types for the extension, and of standard ones for other editors', async () => {
    for (const [isExtension, type] of [
      [true, 'title'],
      [false, 'keyword'],
    ]) {
      const client = await start(WITHOUT_HEADINGS, { isExtension });
      const tokens = await client.tokens('AGENTS.md');
      assert.deepEqual(
        tokens
          .filter(({ label }) => label === type)
          .map(({ range }) => client.document('AGENTS.md').getText(range)),
        ['Agent roster', 'Handoff rules'],
      );
    }
  });
});

describe('an empty file', () => {
  const templateOf = async (capabilities) => {
    const client = await start('', { capabilities });
    const [first] = await client.request('textDocument/completion', client.at('AGENTS.md', '‸'));
    return first;
  };

  it('completes to a template, with tab stops only where the client has them', async () => {
    const [able, bare] = [await templateOf(FULL), await templateOf(BARE)];
    assert.equal(able.insertTextFormat, 2);
    assert.match(able.textEdit.newText, /^# \$\{1:/);
    assert.equal(bare.insertTextFormat, undefined);
    assert.match(bare.textEdit.newText, /^# \{\{/);
  });

  it('has an action for each template, in any editor', async () => {
    const client = await start('');
    await client.pick('AGENTS.md', '‸', /template: Project guide/);
    assert.match(client.text('AGENTS.md'), /^# \{\{the project name[^]*## Commands/);
  });

  it("has a lens that opens the extension's picker", async () => {
    const [lens] = await ask(await start('\n', { isExtension: true }), 'codeLens');
    assert.equal(lens.command.command, 'agentsmd.insertTemplate');
    assert.equal((await start('\n')).server.codeLensProvider, undefined);
  });
});

describe('templates and sections', () => {
  const [INVOKED, SPACE] = [{ triggerKind: 1 }, { triggerKind: 2, triggerCharacter: ' ' }];

  for (const [text, context, isExtension, isOffered] of [
    ['# ', SPACE, true, false],
    ['# Orchard\n\n## ', SPACE, false, false],
    ['# Orchard\n\n## ', INVOKED, false, true],
    ['# Orchard\n\n## Te', INVOKED, true, true],
    // Many editors say "invoked" for a list that opens by itself as a word is typed.
    ['# Orchard\n\n## Te', INVOKED, false, false],
    ['# Shop', INVOKED, false, false],
  ]) {
    const asker = `${isExtension ? 'the extension' : 'another client'}, ${context === SPACE ? 'unasked' : 'invoked'}`;
    it(`are ${isOffered ? '' : 'not '}offered after ${JSON.stringify(text)} to ${asker}`, async () => {
      const client = await start(text, { isExtension });
      const items = await client.request('textDocument/completion', {
        ...client.at('AGENTS.md', `${text}‸`),
        context,
      });
      assert.equal(items.length > 0, isOffered);
    });
  }
});
