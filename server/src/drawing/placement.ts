import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel } from '@dagrejs/dagre';
import type { Point, Size } from './geometry';
import { orderLike } from './ordering';

/** All that decides where things go. It has no names and no text, so most edits leave it as it was. */
export interface Skeleton {
  readonly nodes: readonly Size[];
  /** They form no cycle, and their ends index the nodes. */
  readonly edges: readonly { readonly upper: number; readonly lower: number; readonly label?: Size }[];
}

/** The way of an edge between its ends. */
export interface Lane {
  /** One in each gap between two rows of nodes, and between those, one in each row that it passes. */
  readonly stops: readonly Point[];
  /** The centre of its label, which is one of the stops. */
  readonly label: Point | undefined;
}

export interface Placement {
  readonly centres: readonly Point[];
  readonly lanes: readonly Lane[];
}

/** Where each node and edge of a skeleton was before an edit, if it was there. */
export interface Memory {
  readonly centres: readonly (Point | undefined)[];
  readonly lanes: readonly (Lane | undefined)[];
}

const SPACING = { nodesep: 24, edgesep: 8, ranksep: 52 };

/** Puts the nodes in rows that flow downwards, as near as it can to where they were. */
export function place({ nodes, edges }: Skeleton, memory: Memory): Placement {
  if (nodes.length === 0) return { centres: [], lanes: [] };
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true }).setGraph({ ...SPACING });
  const placedNodes = nodes.map((size): NodeLabel => ({ ...size }));
  const placedEdges = edges.map(({ label }): EdgeLabel => ({ ...label, labelpos: 'c' }));
  placedNodes.forEach((node, index) => graph.setNode(String(index), node));
  edges.forEach(({ upper, lower }, index) =>
    graph.setEdge(String(upper), String(lower), placedEdges[index], String(index)),
  );
  layout(graph, { useDynamic: false, customOrder: orderLike(memory) });

  const drift = (axis: 'x' | 'y') =>
    median(
      memory.centres.flatMap((was, index) => (was ? (placedNodes[index]?.[axis] ?? 0) - was[axis] : [])),
    );
  const [dx, dy] = [drift('x'), drift('y')];
  const anchored = ({ x = 0, y = 0 }: Partial<Point>): Point => ({ x: x - dx, y: y - dy });
  return {
    centres: placedNodes.map(anchored),
    lanes: placedEdges.map((edge) => ({
      stops: (edge.points ?? []).slice(1, -1).map(anchored),
      label: edge.x === undefined ? undefined : anchored(edge),
    })),
  };
}

const median = (values: readonly number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
