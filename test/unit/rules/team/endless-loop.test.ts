import assert from 'node:assert/strict';
import { check, findingsOf, fixOf } from '../../../support/analyze';
import { withRoster } from '../../../support/rosters';

const expectFindings = findingsOf('endless-loop');
const loop = (back, rest = '') =>
  withRoster(
    ['Planner', 'Implementer', 'Reviewer', 'Tester'],
    `## Handoffs\n\n- Planner → Implementer: steps\n- Implementer → Reviewer: the change\n- Reviewer → Implementer: ${back}\n${rest}`,
  );

describe('endless-loop', () => {
  it('points at the handoff that closes the loop, and lists the others', async () => {
    const { findings, analysis } = await check(loop('comments'));
    const { subject, span, related } = findings.find(({ rule }) => rule === 'endless-loop');
    assert.equal(subject, 'Implementer, Reviewer');
    assert.match(analysis.text.slice(span.start, span.end), /Reviewer → Implementer/);
    assert.deepEqual(
      related.map(({ message }) => message),
      ['Implementer → Reviewer is part of the loop.'],
    );
  });

  it('accepts a condition', () => expectFindings(loop('comments, if there are any')));
  it('accepts an outcome', () => expectFindings(loop('rejected changes')));
  it('accepts a limit in the section', () =>
    expectFindings(loop('comments', '\nStop after three review rounds.\n')));
  it('accepts a way out', () => expectFindings(loop('comments', '- Reviewer → Tester: the change\n')));
  it('accepts a way out for any agent', () =>
    expectFindings(loop('comments', '- Any agent → Human: doubts\n')));
  it('accepts a work cycle', () => expectFindings(loop('comments', '- Reviewer → Planner: the verdict\n')));
  it('accepts a hub', () =>
    expectFindings(loop('comments', '- Implementer → Tester\n- Tester → Implementer\n')));

  it('adds an escalation from the gate', () =>
    fixOf('endless-loop')(
      loop('comments'),
      loop('comments', '- Reviewer → Human: escalate if three rounds have not settled it\n'),
    ));
});
