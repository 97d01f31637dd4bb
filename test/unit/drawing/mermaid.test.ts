import assert from 'node:assert/strict';
import { toMermaid } from '../../../server/src/drawing/mermaid';
import { dedent } from '../../support/marked-text';
import { edgesDrawnBy } from '../../support/mermaid';
import { AWKWARD } from './graphs';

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
          %% Drawn by agentsmd
          end_{{"end"}}
          R_D["R#38;D"]
          QA_lead(["QA #34;lead#34;"])
          Any_agent(("Any agent"))
          end_ -->|"#60;b#62;plan_v2#60;/b#62;"| R_D
          Any_agent -.-> QA_lead
          style R_D stroke-dasharray: 5 4`),
    ));

  it('gives each name an id of its own that Mermaid accepts', async () => {
    const names = [
      ...AWKWARD,
      'style-checker',
      'style checker',
      'default',
      'v',
      'o',
      'x',
      'TB',
      '7-11',
      '1end',
      '审查end',
      'Reclassé',
      '🥐',
      '🍞',
      '𝒜²',
      'समीक्षक',
    ];
    const agents = names.map((name) => ({ name, kind: 'agent', isGuess: true }));
    const handoffs = names
      .slice(1)
      .map((to, index) => ({ from: names[index], to, kind: 'handoff', label: '' }));
    assert.equal((await edgesDrawnBy(toMermaid({ agents, handoffs }))).length, handoffs.length);
  });
});
