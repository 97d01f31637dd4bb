import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel } from '@dagrejs/dagre';
import { boundsOf, boxAround, ORIGIN, type Box, type Point, type Size } from './geometry';
import { orderLike } from './ordering';
import { pack, partsOf } from './packing';
import type { Memory, Placement, Skeleton } from './skeleton';

const SPACING = { nodesep: 24, edgesep: 8, ranksep: 46 };

/** Puts the nodes in rows that flow downwards, as near as it can to where they were. */
export function place(skeleton: Skeleton, memory: Memory): Placement {
  const { nodes, edges } = skeleton;
  if (nodes.length === 0) return { centres: [], lanes: [] };
  const parts = partsOf(nodes.length, edges);
  const inOneRow = placeInRows(skeleton, memory, parts);
  const moves = pack(boundsOfParts(skeleton, inOneRow, parts));
  const packed = moved(skeleton, inOneRow, (node) => moves.get(parts[node] ?? 0) ?? ORIGIN);

  // Whatever the rest had to do, most nodes end up where they were.
  const back = (axis: 'x' | 'y') =>
    median(
      packed.centres.flatMap((now, node) =>
        memory.centres[node] ? memory.centres[node][axis] - now[axis] : [],
      ),
    );
  const anchor = { x: back('x'), y: back('y') };
  return moved(skeleton, packed, () => anchor);
}

function placeInRows({ nodes, edges }: Skeleton, memory: Memory, parts: readonly number[]): Placement {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true }).setGraph({ ...SPACING });
  const placedNodes = nodes.map((size): NodeLabel => ({ ...size }));
  const placedEdges = edges.map(({ label }): EdgeLabel => ({ ...label, labelpos: 'c' }));
  placedNodes.forEach((node, index) => graph.setNode(String(index), node));
  edges.forEach(({ upper, lower }, index) =>
    graph.setEdge(String(upper), String(lower), placedEdges[index], String(index)),
  );
  layout(graph, { useDynamic: false, customOrder: orderLike(memory, parts) });

  const pointOf = ({ x = 0, y = 0 }: Partial<Point>): Point => ({ x, y });
  return {
    centres: placedNodes.map(pointOf),
    lanes: placedEdges.map((edge) => ({
      stops: (edge.points ?? []).slice(1, -1),
      label: edge.x === undefined ? undefined : pointOf(edge),
    })),
  };
}

function boundsOfParts({ nodes, edges }: Skeleton, { centres, lanes }: Placement, parts: readonly number[]) {
  const boxes = new Map<number, Box[]>(parts.map((part) => [part, []]));
  const add = (node: number, point: Point | undefined, size: Size = { width: 0, height: 0 }) =>
    point && boxes.get(parts[node] ?? 0)?.push(boxAround(point, size));
  nodes.forEach((size, node) => add(node, centres[node], size));
  edges.forEach(({ upper, label }, edge) => {
    add(upper, lanes[edge]?.label, label);
    lanes[edge]?.stops.forEach((stop) => add(upper, stop));
  });
  return new Map(Array.from(boxes, ([part, all]) => [part, boundsOf(all)]));
}

/** An edge moves with its upper node. */
function moved(
  { edges }: Skeleton,
  { centres, lanes }: Placement,
  moveOf: (node: number) => Point,
): Placement {
  const by = (node: number, { x, y }: Point) => ({ x: x + moveOf(node).x, y: y + moveOf(node).y });
  return {
    centres: centres.map((centre, node) => by(node, centre)),
    lanes: lanes.map(({ stops, label }, edge) => {
      const node = edges[edge]?.upper ?? 0;
      return { stops: stops.map((stop) => by(node, stop)), label: label && by(node, label) };
    }),
  };
}

const median = (values: readonly number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
