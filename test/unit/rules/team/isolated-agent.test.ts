import assert from 'node:assert/strict';
import { check, findingsOf, fixOf } from '../../../support/analyze';
import { customAgent, withRoster } from '../../../support/rosters';

const expectFix = fixOf('isolated-agent');
const HANDOFFS = '## Handoffs\n\n- Planner → Reviewer: the plan\n';
const team = (rest) => withRoster(['Orchestrator', 'Planner', 'Reviewer', 'Translator'], rest);

async function isolatedIn(text, options) {
  const { findings } = await check(text, options);
  return findings
    .filter(({ rule }) => rule === 'isolated-agent')
    .map(({ subject, severity }) => `${subject} ${severity}`);
}

describe('isolated-agent', () => {
  it('reports an agent in no handoff, but never the orchestrator', async () =>
    assert.deepEqual(await isolatedIn(team(HANDOFFS)), ['Translator info']));

  it('is silent in a file with no handoffs', async () => assert.deepEqual(await isolatedIn(team('')), []));

  it('is silent when a handoff goes to all', async () =>
    assert.deepEqual(await isolatedIn(team(`${HANDOFFS}- Reviewer → All: the verdict\n`)), []));

  it('only hints when another section gives the agent a part', async () =>
    assert.deepEqual(await isolatedIn(team(`${HANDOFFS}\n## Tools\n\nTranslator may edit the glossary.\n`)), [
      'Translator hint',
    ]));

  it('only hints at a roster that the handoffs are not about', async () =>
    assert.deepEqual(
      await isolatedIn(team(`${HANDOFFS}\n## Support agents\n\n- Archivist: files\n- Designer: draws\n`)),
      ['Translator info', 'Archivist hint', 'Designer hint'],
    ));

  it('only hints when a nested file does', async () =>
    assert.deepEqual(
      await isolatedIn(team(HANDOFFS), { files: { 'docs/AGENTS.md': 'Ask Translator first.\n' } }),
      ['Translator hint'],
    ));

  it('leaves inherited and custom agents to their own files', () =>
    findingsOf('isolated-agent')(HANDOFFS, {
      path: 'web/AGENTS.md',
      files: { 'AGENTS.md': team(''), '.claude/agents/scout.md': customAgent('Scout') },
    }));

  it('adds a handoff', () => expectFix(team(HANDOFFS), team(`${HANDOFFS}- Planner → Translator\n`)));

  it('takes the agent off the roster', () =>
    expectFix(team(HANDOFFS), withRoster(['Orchestrator', 'Planner', 'Reviewer'], HANDOFFS), {
      title: /Remove/,
    }));

  it('does not offer to remove an entry that names others too', async () => {
    const roster =
      '## Agents\n\n- **Planner**: plans\n- **Translator** and **Reviewer**: check the wording\n\n';
    const { findings } = await check(roster + HANDOFFS);
    const fixes = findings.find(({ rule }) => rule === 'isolated-agent').fixes();
    assert.deepEqual(
      fixes.filter(({ title }) => title.includes('Remove')),
      [],
    );
  });
});
