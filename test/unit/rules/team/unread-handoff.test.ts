import { findingsOf, fixOf } from '../../../support/analyze';

const expectFindings = findingsOf('unread-handoff');
const team = (handoffs) =>
  `## Agents\n\n- Planner: plans\n- Coder: codes\n- Tester: tries\n\n## Handoffs\n\n${handoffs}\n`;
const marked = (line) => `${line}\n${'^'.repeat(line.length)} unread-handoff`;

describe('unread-handoff', () => {
  it('points at a line that names two agents and gave nothing', () =>
    expectFindings(team(`- Planner → Coder: the plan\n${marked('- Coder is shadowed by Tester')}`)));

  it('points at a row under heads that say nothing', () =>
    expectFindings(team(`| One | Other |\n|---|---|\n${marked('| Coder | Tester |')}`)));

  for (const text of [
    '- Coder never talks with Tester',
    '- Coder keeps its notes short',
    '- Planner → Coder\n- Planner and Coder share one branch',
    '- Planner → Coder\n  - Tester and Planner may watch',
    'Planner gives it to Coder.\n\n<!-- agentsmd guess: off -->',
    'None yet.\n\n## Notes\n\nCoder is shadowed by Tester',
  ])
    it(`leaves alone ${JSON.stringify(text)}`, () => expectFindings(team(text)));

  it('points at a roster title that gave no agent', () =>
    expectFindings(`
      ## Agents
         ^^^^^^ unread-handoff

      We have one who plans and one who builds.
    `));

  it('leaves alone an empty roster, and a file that is only called Agents', async () => {
    await expectFindings('# Guide\n\n## Agents\n\n## Tests\n\nRun them.\n');
    await expectFindings('# Agents\n\nRun the tests.\n');
  });

  it('adds the handoff and keeps the line', () =>
    fixOf('unread-handoff')(
      team('- Planner → Coder\n- Coder is shadowed by Tester'),
      team('- Planner → Coder\n- Coder → Tester\n- Coder is shadowed by Tester'),
    ));
});
