import assert from 'node:assert/strict';
import { toMermaid } from '../../../server/src/drawing/mermaid';
import { dedent } from '../../support/marked-text';

describe('toMermaid', () => {
  it('tells kinds by shape, and keeps names and labels as text', () =>
    assert.equal(
      toMermaid({
        agents: [
          { name: 'end', kind: 'orchestrator' },
          { name: 'R&D', kind: 'agent', unknown: true },
          { name: 'QA "lead"', kind: 'human' },
        ],
        handoffs: [
          { from: 'end', to: 'R&D', kind: 'handoff', label: '<b>plan_v2</b>' },
          { from: '*', to: 'QA "lead"', kind: 'escalation', label: '' },
        ],
      }),
      dedent(`
        flowchart TD
          n1{{"end"}}
          n2["R#38;D"]
          n3(["QA #34;lead#34;"])
          n4(("Any agent"))
          n1 -->|"#60;b#62;plan_v2#60;/b#62;"| n2
          n4 -.-> n3
          style n2 stroke-dasharray: 5 4`),
    ));
});
