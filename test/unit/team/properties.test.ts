import assert from 'node:assert/strict';
import fc from 'fast-check';
import { toMermaid } from '../../../server/src/drawing/mermaid';
import { analyzerOf } from '../../support/analyze';
import { fenced, pairsOf, withRoster } from './read';

const NAMES = [
  'Planner',
  'Release Engineer',
  'qa-bot',
  'CacheManager',
  'Juniper',
  'Revisão Agent',
  '架构师',
  'UI/UX Designer',
  'R&D',
  'C++ Dev',
  'QA "lead"',
  'end',
];

const lines = (items, write) => items.map(write).join('\n');
const read = (files, path = 'AGENTS.md') => analyzerOf(files).model(path).team;

const graphs = fc.shuffledSubarray(NAMES, { minLength: 2 }).chain((names) => {
  const pairs = names.flatMap((from) => names.filter((to) => to !== from).map((to) => ({ from, to })));
  return fc.record({
    names: fc.constant(names),
    edges: fc.shuffledSubarray(pairs, { minLength: 1, maxLength: Math.min(8, pairs.length) }),
  });
});

const ROSTERS = {
  bullets: (names) => lines(names, (name) => `- **${name}**: does its part`),
  numbers: (names) => lines(names, (name, index) => `${index + 1}. \`${name}\` — does its part`),
  table: (names) => `| # | Agent |\n|-|-|\n${lines(names, (name, index) => `| ${index} | ${name} |`)}`,
  headings: (names) => lines(names, (name) => `### ${name}\n\n- Role: does its part\n`),
  fields: (names) =>
    lines(names, (name, index) => `### Step ${index}\n\n- name: ${name}\n- Role: does its part\n`),
};

const HANDOFFS = {
  arrows: ({ edges }) => lines(edges, ({ from, to }) => `- ${from} → ${to}: the work`),
  'drawn arrows': ({ edges }) =>
    fenced(
      'text',
      lines(edges, ({ from, to }) => `${from} --> ${to}`),
    ),
  'vertical arrows': ({ edges }) => lines(edges, ({ from, to }) => fenced('', `${from}\n  ↓\n${to}`)),
  table: ({ edges }) => `| From | To |\n|-|-|\n${lines(edges, ({ from, to }) => `| ${from} | ${to} |`)}`,
  fields: ({ edges }) => lines(edges, ({ from, to }) => `- ${from}:\n  - Hands off to: ${to}`),
  'reverse fields': ({ edges }) => lines(edges, ({ from, to }) => `- ${to}:\n  - Invoked by: ${from}`),
  steps: ({ edges }) => lines(edges, ({ from, to }) => `Next case:\n\n1. ${from} begins\n2. ${to} ends\n`),
  sentences: ({ edges }) => lines(edges, ({ from, to }) => `- ${from} hands the work to ${to}.`),
  'lists of receivers': ({ edges }) => lines(edges, ({ from, to }) => `${from} delegates to:\n\n- ${to}\n`),
  'wrapped sentences': ({ edges }) => lines(edges, ({ from, to }) => `- ${from} hands the work to\n  ${to}.`),
  flowchart: ({ names, edges }) =>
    fenced(
      'mermaid',
      toMermaid({
        agents: names.map((name) => ({ name, kind: 'agent' })),
        handoffs: edges.map((edge) => ({ ...edge, kind: 'handoff', label: '' })),
      }),
    ),
  sequence: ({ names, edges }) => {
    const participants = lines(names, (name, index) => `participant p${index} as ${name}`);
    const messages = lines(
      edges,
      ({ from, to }) => `p${names.indexOf(from)}->>p${names.indexOf(to)}: the work`,
    );
    return fenced('mermaid', `sequenceDiagram\n${participants}\n${messages}`);
  },
};

describe('a random graph reads back the same', () => {
  for (const [notation, write] of Object.entries(HANDOFFS)) {
    it(`as ${notation}, under any roster`, () => {
      const property = fc.property(
        graphs,
        fc.constantFrom(...Object.keys(ROSTERS)),
        fc.constantFrom('\n', '\r\n'),
        (graph, roster, lineEnd) => {
          const text = `## Agents\n\n${ROSTERS[roster](graph.names)}\n\n## Handoffs\n\n${write(graph)}\n`;
          const team = read({ 'AGENTS.md': text.replaceAll('\n', lineEnd) });
          assert.deepEqual(
            team.agents.map(({ name }) => name),
            graph.names,
          );
          assert.deepEqual(pairsOf(team), pairsOf({ handoffs: graph.edges }));
        },
      );
      fc.assert(property, { seed: 3, numRuns: 25 });
    });
  }

  it('as custom agents', () => {
    const property = fc.property(graphs, ({ names, edges }) => {
      const files = names.map((name, index) => {
        const offers = lines(
          edges.filter(({ from }) => from === name),
          ({ to }) => `  - agent: ${to}`,
        );
        return [`a${index}.agent.md`, `---\nname: ${name}\nhandoffs:\n${offers}\n---\n`];
      });
      const team = read(Object.fromEntries(files), 'a0.agent.md');
      assert.deepEqual(pairsOf(team).sort(), pairsOf({ handoffs: edges }).sort());
    });
    fc.assert(property, { seed: 3, numRuns: 25 });
  });
});

describe('the readers of teams', () => {
  const PIECES =
    `Planner|Coder|the Tester|Ghost|Reveiwer|human|all|架构师|é|😀|@|**|\`| | | |\n|\n|\n\n|\n- |\n  - |\n1. |\n## Handoffs\n|\n### Coder\n|
| → | → |->|<-|-->|↓|└── |(|)|[|]|{|}|"|: |, | / | and | to |hands off to |escalates |交给|if |never |then |Next: |name: |
\`\`\`mermaid\ngraph TD\n|\n\`\`\`mermaid\nsequenceDiagram\n|\n\`\`\`\n|->>|#99999;|&amp;|&`.split('|');
  const texts = fc.array(fc.constantFrom(...PIECES, '|', '\n| From | To |\n|-|-|\n'), {
    maxLength: 60,
    size: 'max',
  });

  it('survive any text, and point only at the names that they report', () => {
    const property = fc.property(texts, (pieces) => {
      const text = withRoster(pieces.join(''));
      const { agents, handoffs, mentions, diagrams } = read({ 'AGENTS.md': text });
      const declarations = agents.flatMap((agent) => agent.declarations);
      const spans = [...declarations, ...handoffs, ...mentions, ...diagrams].map(({ span }) => span);
      for (const { start, end } of [...spans, ...declarations.map(({ entry }) => entry)])
        assert.ok(0 <= start && start <= end && end <= text.length);
      for (const { name, span } of [...declarations, ...mentions]) assert.equal(text[span.start], name[0]);
      const names = new Set(['*', ...agents.map(({ name }) => name)]);
      assert.equal(names.size, agents.length + 1);
      assert.ok(handoffs.every(({ from, to }) => names.has(from) && names.has(to)));
    });
    fc.assert(property, { seed: 5, numRuns: 400 });
  });
});
