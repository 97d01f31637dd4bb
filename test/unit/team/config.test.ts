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
      'YAML in flow style',
      'yaml',
      'agents:\n  scout: { role: finds work, next: smith }\n  smith: { role: builds }',
    ],
    [
      'YAML with folded text and a list of receivers',
      'yaml',
      'team:\n  agents:\n    scout:\n      role: >\n        finds\n        work\n      next:\n        - smith\n    smith:\n      role: builds',
    ],
    ['a YAML sketch that has errors', 'yaml', `${RECORDS}\nlimits: [one, ...\n  - ???: :`],
    [
      'TOML with a broken table and a list over several lines',
      'toml',
      '[agents.scout]\n  role = "finds work"\n  next = [\n    "smith",\n  ]\n[agents.scout.limits]\nturns = 3\n[notes]\n...\n[agents.smith]\nrole = "builds"',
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

  it('keeps its places in an indented block with Windows line ends', async () => {
    const block = under('Agents', 'yaml', RECORDS).replace(/^(?=[^#\n])/gm, '  ');
    const source = block.replaceAll('\n', '\r\n');
    const { agents } = await teamOf(source);
    assert.deepEqual(
      agents.map(({ declarations: [{ span }] }) => source.slice(span.start, span.end)),
      ['scout', 'smith'],
    );
  });

  it('is not read from YAML that is nested too deeply to parse', () =>
    expectAgents(under('Agents', 'yaml', `agents: ${'['.repeat(20_000)}`), []));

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
