import {
  identifiersOf,
  nodesOf,
  oneLine,
  titleOf,
  type Direction,
  type Graph,
  type GraphNode,
} from './graph';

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
  const idOf = identifiersOf(nodes);
  const statements = [
    ...nodes.map(({ name, kind }) => {
      const [open, close] = BRACKETS[kind];
      return `${idOf(name)}${open}${quoted(titleOf(name))}${close}`;
    }),
    ...graph.handoffs.map(
      ({ from, to, kind, label }) =>
        `${idOf(from)} ${ARROWS[kind]}${label && `|${quoted(label)}|`} ${idOf(to)}`,
    ),
    ...nodes.filter((node) => node.unknown).map(({ name }) => `style ${idOf(name)} stroke-dasharray: 5 4`),
  ];
  return [`flowchart ${DIRECTIONS[direction]}`, ...statements].join('\n  ');
}
