import assert from 'node:assert/strict';
import { expectAgents, pairsOf, teamOf } from './read';

const under = (title, language, text) => `## ${title}\n\n\`\`\`${language}\n${text}\n\`\`\`\n`;
const RECORDS =
  'agents:\n  - name: scout\n    role: "finds work"\n    handoff_to: [smith]\n  - role: builds\n    name: smith\nretries: 2';

describe('a roster in a code block', () => {
  for (const [form, language, text] of [
    ['YAML records', 'yaml', RECORDS],
    [
      'YAML keys',
      'yml',
      'roles:\n  scout:\n    role: finds work\n    next: smith # always\n  smith:\n    role: builds',
    ],
    [
      'TOML tables',
      'toml',
      '[agents.scout]\nrole = "finds work"\nnext = ["smith"]\n\n[agents.smith]\nrole = "builds"\n[limits]\nname = "x1"',
    ],
    [
      'TOML arrays',
      'toml',
      '[[agents]]\nname = "scout"\nrole = "finds work"\n[[agents]]\nname = "smith"\nrole = "builds"\ndepends_on = "scout"',
    ],
  ])
    it(`is read from ${form}`, async () => {
      const source = under('Agent configuration', language, text);
      const team = await teamOf(source);
      const read = team.agents.map(({ description, declarations: [{ span }] }) => [
        source.slice(span.start, span.end),
        description,
      ]);
      assert.deepEqual(read, [
        ['scout', 'finds work'],
        ['smith', 'builds'],
      ]);
      assert.deepEqual(pairsOf(team), ['scout > smith']);
    });

  it('is not read from an example', () => expectAgents(under('Adding agents', 'yaml', RECORDS), []));
});

describe('what only looks like a roster entry', () => {
  it('is the head of a broken table', () =>
    expectAgents(
      '## Agents\n\n| Agent | Stance |\n|-|-|| **Planner** | reads |\n| **Coder** | writes |\n| **Tester** | runs |\n| **Scribe** | notes |\n',
      ['Planner', 'Coder', 'Tester', 'Scribe'],
    ));

  it('is a script', () =>
    expectAgents(
      '## Agent catalog\n\n### build_docs.py\n\nRole: builds\n\n### sync.sh\n\nRole: copies\n',
      [],
    ));
});
