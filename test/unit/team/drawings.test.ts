import { expectHandoffs } from './read';

const drawn = (...lines) => ['```', ...lines, '```'].join('\n');
const CHAIN = ['Planner > Coder', 'Coder > Tester'];
const DIAMOND = ['Planner > Coder', 'Planner > Tester', 'Coder > Reviewer', 'Tester > Reviewer'];

describe('a column of stages', () => {
  for (const stage of [
    '[Coder] [Tester]',
    'Coder ‖ Tester',
    'Both at once: Coder + Tester',
    'Coder writes it + Tester tries it',
    '├─ Coder\n└─ Tester',
  ])
    it(`fans out to and in from ${JSON.stringify(stage)}`, () =>
      expectHandoffs(drawn('Planner', '  ↓', stage, '  ↓', 'Reviewer'), DIAMOND));

  it('takes nobody from a remark in brackets', () =>
    expectHandoffs(drawn('Planner', '  ↓', 'Coder (code + Reviewer notes)', '  ↓', 'Tester'), CHAIN));

  it('joins two rows through one arrow', () =>
    expectHandoffs(drawn('Planner + Coder', '  ↓', 'Tester + Reviewer'), [
      'Planner > Tester',
      'Planner > Reviewer',
      'Coder > Tester',
      'Coder > Reviewer',
    ]));

  it('does not cross two columns', () =>
    expectHandoffs(drawn('Planner   Coder', '  ↓         ↓', 'Tester    Reviewer'), []));

  it('starts again after an empty line', () =>
    expectHandoffs(drawn('Planner', '↓', 'Coder', '', 'Tester', '↓', 'Reviewer'), [
      'Planner > Coder',
      'Tester > Reviewer',
    ]));

  it('reads two arrows that part as one that points both ways', () =>
    expectHandoffs('Coder ←→ Tester', ['Coder > Tester', 'Tester > Coder']));
});
