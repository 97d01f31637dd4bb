import assert from 'node:assert/strict';
import { dedent } from '../support/marked-text';
import { withRoster } from '../support/rosters';
import { startClient } from './client';
import { TEAM } from './samples';

const ROOT = 'AGENTS.md';
const NESTED = 'web/AGENTS.md';
const repository = (name) => ({
  [ROOT]: withRoster(['Planner', name], `## Handoffs\n\n- Planner → ${name}: the plan\n`),
  [NESTED]: `## Notes\n\n🚀 Ask ${name} before a human reviewer.\n`,
});

describe('an agent over the protocol', () => {
  let client;
  beforeEach(async () => (client = await startClient(repository('Reviewer'), { isExtension: true })));

  const ask = (method, more = {}) =>
    client.request(`textDocument/${method}`, { ...client.at(NESTED, 'Ask Rev‸iewer'), ...more });
  const placesOf = (locations) =>
    locations.map(({ uri, range }) => `${client.fileOf(uri)}:${range.start.line + 1}`);

  it('is completed after an arrow', async () => {
    await client.replace(ROOT, 'the plan\n', 'the plan\n- Reviewer → \n');
    const answer = await client.request('textDocument/completion', client.at(ROOT, 'Reviewer → ‸'));
    assert.deepEqual(
      (answer.items ?? answer).map(({ label }) => label),
      ['Planner', 'Human'],
    );
  });

  it('has a hover that follows edits to the file above', async () => {
    await client.replace(ROOT, 'the plan', 'the estimate');
    assert.match((await ask('hover')).contents.value, /Receives from:\s+- \*\*Planner\*\*: the estimate/);
  });

  it('has a definition and references across files', async () => {
    assert.deepEqual(placesOf(await ask('definition')), ['AGENTS.md:4']);
    assert.deepEqual(placesOf(await ask('references', { context: { includeDeclaration: false } })).sort(), [
      'AGENTS.md:8',
      'web/AGENTS.md:3',
    ]);
  });

  it('is highlighted and coloured at the same place, after an emoji', async () => {
    const range = {
      start: client.at(NESTED, '‸Reviewer').position,
      end: client.at(NESTED, 'Reviewer‸').position,
    };
    assert.deepEqual(
      (await ask('documentHighlight')).map((one) => one.range),
      [range],
    );
    assert.deepEqual(
      (await client.tokens(NESTED)).map((one) => one.range),
      [range],
    );
  });

  it('is a symbol of the workspace', async () => {
    const symbols = await client.request('workspace/symbol', { query: 'review' });
    assert.deepEqual(placesOf(symbols.map(({ location }) => location)), ['AGENTS.md:4']);
  });

  it('is counted in a lens', async () => {
    const lenses = await client.request('textDocument/codeLens', client.in(ROOT));
    assert.deepEqual(
      lenses.map(({ command }) => command.title),
      ['Show graph: 2 agents, 1 handoff'],
    );
  });

  it('is renamed in closed files too', async () => {
    await client.apply(await ask('rename', { newName: 'Code Critic' }));
    assert.deepEqual({ [ROOT]: client.text(ROOT), [NESTED]: client.text(NESTED) }, repository('Code Critic'));
  });

  it('is not renamed to a name that is taken', () =>
    assert.rejects(ask('rename', { newName: 'planner' }), /already means the agent "Planner"/));

  it('is drawn in a diagram that a quick fix keeps current', async () => {
    await client.pick(ROOT, '‸- Planner →', /Mermaid/);
    await client.replace(ROOT, 'the plan\n', 'the plan\n- Reviewer → Human: the verdict\n');
    const [{ code, relatedInformation }] = await client.diagnostics(ROOT);
    assert.equal(code, 'diagram-mismatch');
    assert.deepEqual(placesOf(relatedInformation.map(({ location }) => location)), ['AGENTS.md:9']);
    await client.pick(ROOT, '‸```mermaid', /Redraw/);
    assert.deepEqual(await client.diagnostics(ROOT), []);
  });
});

describe('a rename', () => {
  async function notesOn(text) {
    const client = await startClient({ 'AGENTS.md': text });
    await client.request('textDocument/rename', {
      ...client.at('AGENTS.md', '→ Rev‸iewer'),
      newName: 'Critic',
    });
    return client.heard('window/showMessage').map(({ message }) => message);
  }

  it('says where it left the old name alone', async () => {
    const [note] = await notesOn(
      `${dedent(TEAM)}\n## Notes\nAsk a second reviewer. Reviewers differ.\n\nSee \`bots/reviewer.md\`.\n`,
    );
    assert.match(note, /^"Reviewer" was left alone on 2 lines: AGENTS.md:9, AGENTS.md:11\./);
  });

  it('says nothing if it left none', async () => assert.deepEqual(await notesOn(TEAM), []));
});
