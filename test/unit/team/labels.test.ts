import assert from 'node:assert/strict';
import { labelOf } from '../../../server/src/core';
import { teamOf, withRoster } from './read';

async function expectLabels(text, labels) {
  const { handoffs } = await teamOf(withRoster(text));
  assert.deepEqual(handoffs.map(labelOf), labels);
}

describe('the label of a handoff', () => {
  const inCell = (cell) => `| Agent | Hands off to |\n|---|---|\n| Coder | ${cell} |`;

  it("is each name's own brackets in a cell", () =>
    expectLabels(inCell('Tester (the build), Reviewer (the notes, if any), Planner'), [
      'the build',
      'the notes, if any',
      '',
    ]));

  it("is each name's own brackets in a field", () =>
    expectLabels('## Coder\n\nHands off to: Tester (the build), Reviewer (the notes)', [
      'the build',
      'the notes',
    ]));

  it('is shared by names that "and" joins before one bracket', () =>
    expectLabels(inCell('Tester and Reviewer (the build)'), ['the build', 'the build']));
});
