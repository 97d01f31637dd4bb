import { CHAIN, DIAMOND, expectHandoffs, fenced } from './read';

describe('steps', () => {
  for (const [form, text] of Object.entries({
    'a field under each title':
      '### Step 1: Think\nOwner: Planner\n### Step 2: Build\nOwner: Coder\n### Step 3: Try\nOwner: Tester',
    'numbered titles':
      '### 1. Think\nPlanner splits it.\n### 2. Build\nCoder writes it.\n### 3. Try\nTester runs it.',
    'lines under each item':
      '1. Think\n   - Agent: Planner\n2. Build\n   - Coder writes it\n3. Try\n   - Tester runs it',
    'bullets that count': '- Step 1: Planner splits\n- Step 2: Coder writes\n- Step 3: Tester tries',
    'drawn lines that count': fenced('', 'Phase 1: Planner', 'Phase 2: Coder', 'Phase 3: Tester'),
    'a column of owners': '| Phase | Owner |\n|-|-|\n| a | Planner |\n| b | Coder |\n| c | Tester |',
  }))
    it(`reads ${form}`, () => expectHandoffs(`## Workflow\n${text}`, CHAIN));

  it('reads an alternative in brackets', () =>
    expectHandoffs('## Workflow\n1. Planner splits\n2. Coder (or Tester) works\n3. Reviewer reads', DIAMOND));

  it('reads a step that is shared in parallel', () =>
    expectHandoffs(
      '## Workflow\n1. Planner splits\n2. In parallel:\n   - Coder writes\n   - Tester tries\n3. Reviewer reads',
      DIAMOND,
    ));

  it('finds no order among numbered workflows', () =>
    expectHandoffs('## Workflows\n### 1. Features\nPlanner starts.\n### 2. Bugs\nTester starts.', []));
});
