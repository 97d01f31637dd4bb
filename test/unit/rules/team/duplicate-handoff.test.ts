import { findingsOf, fixOf } from '../../../support/analyze';
import { customAgent, withRoster } from '../../../support/rosters';

const expectFindings = findingsOf('duplicate-handoff');
const expectFix = fixOf('duplicate-handoff');
const list = (...lines) =>
  withRoster(['Planner', 'Reviewer', 'Tester'], `## Handoffs\n\n${lines.join('\n')}\n`);
const PLAN = '- Planner → Reviewer: the plan';

describe('duplicate-handoff', () => {
  it('removes a repeat that differs in markup alone', () =>
    expectFix(
      list(PLAN, '- Reviewer → Tester', '- **Planner** -> **Reviewer**: The plan.'),
      list(PLAN, '- Reviewer → Tester'),
    ));

  it('removes the one that says less', () => expectFix(list('- Planner → Reviewer', PLAN), list(PLAN)));

  it('accepts another payload', () => expectFindings(list(PLAN, '- Planner → Reviewer: the estimate')));

  it('accepts other nested lines', () =>
    expectFindings(list(PLAN, '  - for features', PLAN, '  - for fixes')));

  it('accepts chains that share a stretch', () =>
    expectFindings(list('- Planner → Reviewer → Tester', '- Planner → Reviewer → Human')));

  it('accepts a sequence that comes back to a step', () =>
    expectFindings(list('1. Planner → Reviewer', '2. Reviewer → Planner', '3. Planner → Reviewer')));

  it('accepts the same handoff in another list', () =>
    expectFindings(list(PLAN, '', '### For releases', '', PLAN)));

  it("accepts a custom agent's two buttons for one target", () =>
    expectFindings(customAgent('Planner', 'Scout', 'Scout').replace('Go on', 'Look deeper'), {
      path: '.github/agents/plan.agent.md',
      files: { '.github/agents/scout.agent.md': customAgent('Scout') },
    }));
});
