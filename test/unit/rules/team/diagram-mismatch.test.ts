import { findingsOf, fixOf } from '../../../support/analyze';
import { withRoster } from '../../../support/rosters';

const expectFindings = findingsOf('diagram-mismatch');
const expectFix = fixOf('diagram-mismatch');
const CHAIN = ['Planner → Implementer: steps', 'Implementer → Reviewer: the change'];
const DRAWN = ['flowchart LR', 'P[Planner] --> I[Implementer]', 'I --> R[Reviewer]'];
const file = (written, diagram) =>
  withRoster(
    ['Planner', 'Implementer', 'Reviewer', 'Release Manager'],
    `## Handoffs\n\n${written.map((line) => `- ${line}\n`).join('')}\n\`\`\`mermaid\n${diagram.join('\n  ')}\n\`\`\`\n`,
  );

describe('diagram-mismatch', () => {
  it('accepts a diagram that agrees', () => expectFindings(file(CHAIN, DRAWN)));

  it('accepts a diagram of a part', () =>
    expectFindings(file([...CHAIN, 'Reviewer → Release Manager'], DRAWN)));

  it('accepts a diagram of the happy path', () =>
    expectFindings(file([...CHAIN, 'Reviewer → Implementer: comments, if any'], DRAWN)));

  it('accepts a diagram of one workflow among several', () =>
    expectFindings(`${file(CHAIN, DRAWN)}\n### Typos\n\n- Planner → Reviewer: the correction\n`));

  it('accepts a diagram that has the agents but no arrows between them', () =>
    expectFindings(
      file(CHAIN, ['flowchart LR', 'Planner --> Git', 'Implementer --> Git', 'Git[(Repository)]']),
    ));

  it('accepts text that only adds to a diagram', () =>
    expectFindings(file(['Reviewer → Planner: news'], DRAWN)));

  it('accepts replies in a sequence diagram', () =>
    expectFindings(
      file(CHAIN, ['sequenceDiagram', 'Planner->>Implementer: steps', 'Implementer-->>Planner: done']),
    ));

  it('writes down what only the diagram says', () => {
    const diagram = [...DRAWN, 'R -->|the verdict| P'];
    return expectFix(file(CHAIN, diagram), file([...CHAIN, 'Reviewer → Planner: the verdict'], diagram));
  });

  it("draws a missing arrow with the diagram's own ids, and keeps its styles", () => {
    const written = [...CHAIN, 'Reviewer → Planner: a "verdict"'];
    const diagram = [...DRAWN, 'style P fill:#eee'];
    return expectFix(file(written, diagram), file(written, [...diagram, 'R -->|"a #34;verdict#34;"| P']));
  });

  it("redraws a diagram with the first release's numbered ids, and keeps the label that only it has", () => {
    const nodes = ['flowchart TD', 'n1["Planner"]', 'n2["Implementer"]'];
    return expectFix(
      file(CHAIN, [...nodes, 'n1 -->|"small steps"| n2']),
      file(CHAIN, [
        'flowchart TD',
        '%% Drawn by agentsmd',
        'Planner["Planner"]',
        'Implementer["Implementer"]',
        'Reviewer["Reviewer"]',
        'Release_Manager["Release Manager"]',
        'Planner -->|"small steps"| Implementer',
        'Implementer -->|"the change"| Reviewer',
      ]),
    );
  });
});
