import assert from 'node:assert/strict';
import { check, findingsOf, fixOf } from '../../../support/analyze';
import { withRoster } from '../../../support/rosters';

const expectFindings = findingsOf('no-review-gate');
const expectFix = fixOf('no-review-gate');
const team = (last, rest = '') =>
  withRoster(
    ['Planner', 'Backend Developer', 'Writer', last],
    `## Handoffs\n\n- Planner → Backend Developer: steps\n${rest}`,
  );
const manual = (...parts) => `<!-- agentsmd profile: manual -->\n\n${team(...parts)}`;

describe('no-review-gate', () => {
  it('hands the work to the gate on the roster', () =>
    expectFix(
      manual('QA Engineer'),
      manual('QA Engineer', '- Backend Developer → QA Engineer: the finished change\n'),
    ));

  it('hands it to a person when there is none', () =>
    expectFix(manual('Designer'), manual('Designer', '- Backend Developer → Human: the finished change\n')));

  it('follows the work through other agents', () =>
    expectFindings(manual('Tester', '- Backend Developer → Writer → Tester\n')));

  it('counts a handoff from any agent', () =>
    expectFindings(manual('Tester', '- Any agent → Tester: finished work\n')));

  it('does not count an escalation from any agent', async () => {
    const { findings } = await check(manual('Tester', '- Any agent → Human: escalate doubts\n'));
    assert.equal(findings.find(({ rule }) => rule === 'no-review-gate').subject, 'Backend Developer');
  });

  it('asks nothing of a file that is no manual', () => expectFindings(team('Tester')));
});
