import assert from 'node:assert/strict';
import { check, findingsOf, fixOf } from '../../../support/analyze';
import { withRoster } from '../../../support/rosters';

const expectFindings = findingsOf('name-mismatch');
const handoff = (sender) =>
  withRoster(
    ['PlannerAgent', 'Tech Lead', 'Project Manager (PM)'],
    `## Handoffs\n\n- ${sender} → Human: news\n`,
  );

async function safetyFor(sender) {
  const { findings } = await check(handoff(sender));
  return findings.find(({ rule }) => rule === 'name-mismatch').fixes()[0].safety;
}

describe('name-mismatch', () => {
  it("writes the roster's name", () => fixOf('name-mismatch')(handoff('Planner'), handoff('PlannerAgent')));
  it('accepts another case and other separators', () => expectFindings(handoff('tech-lead')));
  it('accepts a short name that the roster gives', () => expectFindings(handoff('PM')));
  it('suggests a dropped "Agent"', async () => assert.equal(await safetyFor('Planner'), 'suggested'));
  it('only guesses at another short form', async () => assert.equal(await safetyFor('Manager'), 'guess'));
});
