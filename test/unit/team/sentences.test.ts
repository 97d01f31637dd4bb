import assert from 'node:assert/strict';
import { CHAIN, expectHandoffs, pairsOf, strangersIn, teamOf, withRoster } from './read';

const amongHandoffs = (sentence) => `## Handoffs\n\n- ${sentence}`;

describe('a sentence among handoffs', () => {
  for (const sentence of [
    'Planner to Coder: the plan; Coder to Tester: the patch',
    'Planner to Coder to Tester',
    'Usual path: Planner to Coder. On a green build: Coder to Tester.',
    'Planner to Coder, Coder to Tester.',
    'Planner-to-Coder: the plan. The handoff from Coder to Tester needs a green build.',
    'Work passes from Planner to Coder to Tester',
    'Planner hands tasks to Coder, who passes the patch to Tester',
    'Planner submits the plan to Coder before it goes to Tester',
    'Planner hands off to Coder; if approved, pass it to Tester',
    'Planner provides the plan to Coder, and Coder shares the patch with Tester',
    'Planner gives Coder the plan. Coder alerts Tester.',
    'Coder receives the plan from Planner and requests a run from Tester',
    'Plans from Planner are passed to Coder. Once signed by Coder, the patch moves to Tester.',
    'When Planner finishes, Coder writes it, then Tester tries it',
    'Coder starts after Planner is done. Coder commits before Tester runs.',
    'First Planner plans. Then Coder writes, and Tester then tries it.',
    'After Planner settles scope, risks and dates, the Coder begins. Upon a commit by Coder, Tester runs.',
    'Planner hands off to the appropriate Coder with a link to Reviewer notes; Coder passes it to Tester and Reviewer logs it',
  ])
    it(`reads "${sentence}"`, async () => {
      const team = await teamOf(withRoster(amongHandoffs(sentence)));
      assert.deepEqual(pairsOf(team), CHAIN);
      assert.deepEqual(strangersIn(team), []);
    });

  for (const [sentence, strangers] of Object.entries({
    'Planer → Coder: the plan': ['Planer'],
    'Planer hands the plan to Coder': ['Planer'],
    'Once Architect has a design, pass it to Coder': ['Architect'],
    'Planner hands the plan to Executor': ['Executor'],
    'Planner to DataLoader: the sources': ['DataLoader'],
    'Planner → Executor → Tester': ['Executor'],
    'Tester sends the report to the Message Broker, then to Production': [],
    'Tester escalates to the on-call engineer or the Platform Team': [],
  }))
    it(`finds ${strangers[0] ?? 'nobody'} undeclared in "${sentence}"`, async () => {
      assert.deepEqual(strangersIn(await teamOf(withRoster(amongHandoffs(sentence)))), strangers);
    });

  it('keeps its own receiver in a numbered list', () =>
    expectHandoffs(
      '## Handoffs\n\n1. Planner → Coder\n2. Tester to Reviewer: the log\n3. Coder hands it to Tester',
      ['Planner > Coder', 'Tester > Reviewer', 'Coder > Tester'],
    ));

  it('orders nothing by an absence', () =>
    expectHandoffs(amongHandoffs('If Tester is unavailable, Coder waits'), []));

  it('is the only place where an everyday verb hands work over', () =>
    expectHandoffs('## Notes\n\nPlanner provides context to Coder.', []));
});

describe('a wrapped sentence', () => {
  it('is read whole, with each name at its place', async () => {
    const text = withRoster(
      '## Handoffs\n\n- Once Planner has a draft,\n  pass it to\n  **Coder**, who hands it to Tester.',
    );
    const team = await teamOf(text);
    assert.deepEqual(pairsOf(team), CHAIN);
    assert.deepEqual(
      team.mentions.map(({ span }) => text.slice(span.start, span.end)),
      ['Planner', 'Coder', 'Tester'],
    );
  });

  it('keeps its negation', () =>
    expectHandoffs('## Handoffs\n\nPlanner must never\nhand work to Tester.', []));

  it('is not made of statements that each have a line', () =>
    expectHandoffs(
      '## Handoffs\n\nPlanner hands off to Coder with the plan and all of its acceptance criteria\nCoder hands off to Tester',
      CHAIN,
    ));
});
