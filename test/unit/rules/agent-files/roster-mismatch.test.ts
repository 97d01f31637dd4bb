import { findingsOf, fixOf } from '../../../support/analyze';

const expectFindings = findingsOf('roster-mismatch');
const file = (name, keys = '') => ({
  [`.claude/agents/${name}.md`]: `---\nname: ${name}\ndescription: Works\n${keys}\n---\n`,
});
const files = {
  ...file('planner', 'model: claude-opus-4-1\ntools: Read, Grep'),
  ...file('coder', 'model: sonnet\ntools: Read, Edit'),
};

describe('roster-mismatch', () => {
  it('reports an entry with no file, but no person or orchestrator', () =>
    expectFindings(
      `
      ## Agents
      - Orchestrator: leads
      - Planner: plans
      - Coder: codes
      - Tester: tests
        ^^^^^^ roster-mismatch
      - Human: approves
      `,
      { files },
    ));

  it('reports a file that the page never names', () =>
    expectFindings(
      `
      ## Agents
      - Planner: plans
      - Coder: codes
        ^^^^^ roster-mismatch

      Ask the scout for links.
      `,
      { files: { ...files, ...file('auditor'), ...file('scout') } },
    ));

  it('leaves a nested roster alone about the files of the root', () =>
    expectFindings('## Agents\n- Planner: plans\n- Coder: codes\n', {
      path: 'api/AGENTS.md',
      files: { ...files, ...file('auditor') },
    }));

  it('is silent where the roster and the files are different teams', () =>
    expectFindings('## Agents\n- Planner: plans\n- Writer: writes\n- Editor: edits\n', { files }));

  it('compares models and tools', () =>
    expectFindings(
      `
      ## Agents
      | Agent   | Model | Tools      |
      | ------- | ----- | ---------- |
      | planner | Opus  | Read, Bash |
                          ^^^^^^^^^^ roster-mismatch
      | coder   | haiku | the editor |
                  ^^^^^ roster-mismatch
      `,
      { files },
    ));

  it('reports a read-only agent that can edit', () =>
    expectFindings(
      `
      ## Agents
      - Planner (read-only): plans
      - Coder (read-only): codes
        ^^^^^^^^^^^^^^^^^^^^^^^^ roster-mismatch
      `,
      { files },
    ));

  it("leaves a model alone that may be another tool's", () =>
    expectFindings('## Agents\n- Planner: plans. Model: kimi-k2\n- Coder: codes\n', {
      files: { ...files, '.opencode/agents/planner.md': 'Plan.\n' },
    }));

  it("puts the file's model on the roster", () =>
    fixOf('roster-mismatch')(
      '## Agents\n- Planner: plans\n- Coder: codes\n  - **Model:** `haiku`\n',
      '## Agents\n- Planner: plans\n- Coder: codes\n  - **Model:** `sonnet`\n',
      { files },
    ));
});
