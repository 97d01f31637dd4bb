import assert from 'node:assert/strict';
import { check, fixOf } from '../../../support/analyze';
import { customAgent, withRoster } from '../../../support/rosters';

const ISLAND = '## Handoffs\n\n- Planner → Implementer\n- Writer → Editor\n- Editor → Writer\n';
const team = (rest) => withRoster(['Planner', 'Implementer', 'Writer', 'Editor', 'Illustrator'], rest);

async function expectUnreachable(text, names, options) {
  const { findings } = await check(text, options);
  assert.deepEqual(
    findings.filter(({ rule }) => rule === 'unreachable-agent').map(({ subject }) => subject),
    names,
  );
}

describe('unreachable-agent', () => {
  it('reports a loop that nothing enters, and all that hangs on it', () =>
    expectUnreachable(team(`${ISLAND}- Editor → Illustrator\n`), ['Writer', 'Editor', 'Illustrator']));

  for (const way of ['Human → Writer', 'Illustrator → Writer', 'Any agent → Writer', 'Implementer → All'])
    it(`takes ${way} as a way in`, () => expectUnreachable(team(`${ISLAND}- ${way}\n`), []));

  it('only hints at a loop that gives work to the others', async () => {
    const { findings } = await check(team(`${ISLAND}- Editor → Implementer\n- Writer → Implementer\n`));
    const severities = findings
      .filter(({ rule }) => rule === 'unreachable-agent')
      .map(({ severity }) => severity);
    assert.deepEqual(severities, ['hint', 'hint']);
  });

  it('takes a hub as a starting point', () =>
    expectUnreachable(team(`${ISLAND}- Editor → Illustrator\n- Illustrator → Editor\n`), []));

  it('lets each section open a workflow', () =>
    expectUnreachable(team(ISLAND.replace('- Writer', '\n### Release notes\n\n- Writer')), []));

  it('counts the handoffs of the file above', () =>
    expectUnreachable(ISLAND, [], {
      path: 'docs/AGENTS.md',
      files: { 'AGENTS.md': team('## Handoffs\n\n- Planner → Writer\n') },
    }));

  it('lets a person start any custom agent', () =>
    expectUnreachable(team(ISLAND), [], { files: { '.claude/agents/writer.md': customAgent('Writer') } }));

  it('adds a way in', () => fixOf('unreachable-agent')(team(ISLAND), team(`${ISLAND}- Planner → Writer\n`)));
});
