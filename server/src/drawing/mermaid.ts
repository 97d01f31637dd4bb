import { firstSender, nodesOf, oneLine, titleOf, type Direction, type Graph, type GraphNode } from './graph';
import { asMermaidId, identifiersOf } from './identifiers';
import { markedIfGuess } from './words';

/** The comment by which a diagram is known as ours when it is read back. */
export const SIGNATURE = '%% Drawn by agentsmd';

const BRACKETS = {
  agent: ['[', ']'],
  orchestrator: ['{{', '}}'],
  human: ['([', '])'],
  anyone: ['((', '))'],
} as const satisfies Record<GraphNode['kind'], readonly [string, string]>;

const ARROWS = { handoff: '-->', escalation: '-.->' } as const;
const DIRECTIONS = { down: 'TD', right: 'LR' } as const;

/** What Mermaid acts on even between quotes. */
const SYNTAX = new RegExp(
  [
    /["#$%&*:;<>[\\\]`|~]/, // entities, formulas, comments, icons, HTML and Markdown
    /(?<![a-z\d])_|_(?![a-z\d])/, // emphasis
    /^[-+]|(?<=^\d{1,9})[.)]/, // the start of a list
    /(?<=direction) /, // a statement that its lexer finds anywhere in a line
  ]
    .map((part) => part.source)
    .join('|'),
  'gi',
);

export const quoted = (text: string): string =>
  `"${oneLine(text).replace(SYNTAX, (character) => `#${character.charCodeAt(0)};`)}"`;

/** A flowchart, without a fence or a final line end. The shape of a node tells its kind. */
export function toMermaid(graph: Graph, direction: Direction = 'down'): string {
  const nodes = nodesOf(graph);
  const idOf = identifiersOf(nodes, (id) => asMermaidId(id, 'flowchart'));
  // Mermaid breaks a cycle on the way back to the node that is declared first.
  const start = firstSender(graph.handoffs.filter(({ step }) => step !== undefined));
  const statements = [
    ...(nodes.length > 0 ? [SIGNATURE] : []),
    ...nodes
      .toSorted((a, b) => Number(b.name === start) - Number(a.name === start))
      .map(({ name, kind }) => {
        const [open, close] = BRACKETS[kind];
        return `${idOf(name)}${open}${quoted(titleOf(name))}${close}`;
      }),
    ...graph.handoffs.map(({ from, to, kind, label, isGuess }) => {
      const text = markedIfGuess(label, isGuess);
      return `${idOf(from)} ${ARROWS[kind]}${text && `|${quoted(text)}|`} ${idOf(to)}`;
    }),
    ...nodes
      .filter(({ unknown, isGuess }) => unknown === true || isGuess)
      .map(({ name, unknown }) => `style ${idOf(name)} stroke-dasharray: ${unknown ? '5 4' : '2 3'}`),
  ];
  return [`flowchart ${DIRECTIONS[direction]}`, ...statements].join('\n  ');
}
