import assert from 'node:assert/strict';
import { check, findingsOf, fixOf } from '../../../support/analyze';
import { customAgent, withRoster } from '../../../support/rosters';

const expectFindings = findingsOf('duplicate-agent');
const expectFix = fixOf('duplicate-agent');

describe('duplicate-agent', () => {
  it('reports the later entry, however it is spelt', () =>
    expectFindings(`
      ## Agents
      - Tech Lead: decides
      - Reviewer: checks
      - tech-lead: plans
        ^^^^^^^^^ duplicate-agent
    `));

  it('lets an agent stand in a summary and in a section of its own', () =>
    expectFindings(`
      ## Agents

      | Agent | Duty |
      | --- | --- |
      | Planner | plans |
      | Reviewer | checks |

      ### Planner
      Plans the work.

      ### Reviewer
      Checks the work.
    `));

  it('tells entries apart by their brackets', () =>
    expectFindings(withRoster(['Developer (web)', 'Developer (mobile app)', 'Reviewer'], '')));

  it('leaves a table that assigns tasks alone', () =>
    expectFindings(`
      ## Agents

      | Task | Agent |
      | --- | --- |
      | Roadmap | Planner |
      | Estimates | Planner |
      | Sign-off | Reviewer |
    `));

  it('leaves a table about something else alone', () =>
    expectFindings(`
      ## Error handling

      | Agent | Case |
      | --- | --- |
      | Planner | no goal |
      | Planner | no time |
      | Reviewer | no tests |
    `));

  it('reports two custom agents with one name', () =>
    expectFindings('---\nname: Planner\n      ^^^^^^^ duplicate-agent\n---\n', {
      path: '.github/agents/a.agent.md',
      files: { '.github/agents/b.agent.md': customAgent('Planner') },
    }));

  it('lets each tool have its own custom agent of a name', () =>
    expectFindings(customAgent('Planner'), {
      path: '.github/agents/a.agent.md',
      files: { '.claude/agents/a.md': customAgent('Planner') },
    }));

  it('safely removes an entry that adds nothing', async () => {
    const text = withRoster(['Planner', 'Reviewer', 'Planner'], '');
    const { findings } = await check(text);
    assert.equal(findings.find(({ rule }) => rule === 'duplicate-agent').fixes()[0].safety, 'safe');
    await expectFix(text, withRoster(['Planner', 'Reviewer'], ''));
  });

  it('merges duties and nested items', () =>
    expectFix(
      `
      ## Agents
      - **Planner:** plans
      - **Reviewer:** checks
      - **Planner:** keeps the \`TODO\` list
        - on Mondays
      `,
      `
      ## Agents
      - **Planner:** plans; keeps the \`TODO\` list
        - on Mondays
      - **Reviewer:** checks
      `,
    ));

  it('merges rows cell by cell', () =>
    expectFix(
      `
      ## Agents
      | Agent | Duty | Model |
      | --- | --- | --- |
      | Planner | plans | large |
      | Reviewer | checks | small |
      | Planner | estimates | large |
      `,
      `
      ## Agents
      | Agent | Duty | Model |
      | --- | --- | --- |
      | Planner | plans; estimates | large |
      | Reviewer | checks | small |
      `,
    ));

  it('merges sections', () =>
    expectFix(
      '## Agents\n\n### Planner\n\nPlans.\n\n### Reviewer\n\nChecks.\n\n### Planner\n\nEstimates.\n',
      '## Agents\n\n### Planner\n\nPlans.\n\nEstimates.\n\n### Reviewer\n\nChecks.\n',
    ));
});
