import { expectHandoffs } from './read';

describe('a list of receivers', () => {
  const FAN = ['Planner > Coder', 'Planner > Tester'];

  it('follows a verb of handing over', () =>
    expectHandoffs(
      '## Routine\nPlanner may delegate as follows:\n\n- Coder: a patch\n- Tester: a trial',
      FAN,
    ));

  it('may point at each of them', () =>
    expectHandoffs('## Routine\nPlanner sends the work to:\n- a patch → Coder\n- a trial → Tester', FAN));

  for (const [form, text] of Object.entries({
    'what is returned': 'Planner returns:\n- Coder: its share',
    'what goes to a named receiver': 'Planner delegates what Reviewer lists:\n- Coder: its share',
    'a prohibition': 'Planner never delegates to:\n- Coder',
    'those who call': 'Planner is invoked by:\n- Coder',
    'sentences about agents': 'Planner delegates when:\n- Coder is idle',
  }))
    it(`is not ${form}`, () => expectHandoffs(`## Routine\n${text}`, []));
});
