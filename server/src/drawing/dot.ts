import { lookOf, type Look } from './cards';
import { identifiersOf, nodesOf, oneLine, titleOf, type Direction, type Graph } from './graph';

const NODE_STYLES: Record<Look, string> = {
  agent: '',
  orchestrator: ', shape=hexagon, style=bold',
  human: ', shape=ellipse',
  anyone: ', shape=ellipse, style=dotted',
  unknown: ', style="rounded,dashed"',
};

const EDGE_STYLES = { handoff: '', escalation: ', style=dashed, arrowhead=empty' } as const;
const DIRECTIONS = { down: 'TB', right: 'LR' } as const;

/** Graphviz refuses a quoted string of more than 16 KB, but joins several with `+`. */
const PIECE = /.{1,1000}/gu;

/** In a label, Graphviz reads both backslash escapes and HTML entities. */
const quoted = (text: string) =>
  (oneLine(text).match(PIECE) ?? [''])
    .map((piece) => `"${piece.replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;')}"`)
    .join(' + ');

export function toDot(graph: Graph, direction: Direction = 'down'): string {
  const nodes = nodesOf(graph);
  const idOf = identifiersOf(nodes);
  const statements = [
    `rankdir=${DIRECTIONS[direction]}`,
    'node [shape=box, style=rounded, fontname="Helvetica", fontsize=12]',
    'edge [fontname="Helvetica", fontsize=10]',
    ...nodes.map(
      (node) => `${idOf(node.name)} [label=${quoted(titleOf(node.name))}${NODE_STYLES[lookOf(node)]}]`,
    ),
    ...graph.handoffs.map(
      ({ from, to, kind, label }) =>
        `${idOf(from)} -> ${idOf(to)} [label=${quoted(label)}${EDGE_STYLES[kind]}]`,
    ),
  ];
  return ['digraph team {', ...statements.map((statement) => `  ${statement};`), '}'].join('\n');
}
