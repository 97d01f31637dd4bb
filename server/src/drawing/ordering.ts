import type { Graph, EdgeLabel, GraphLabel, NodeLabel } from '@dagrejs/dagre';
import type { Memory } from './skeleton';

/** dagre's graph halfway through: the nodes have rows, and each edge is a chain of stand-ins, one a row. */
type Rows = Graph<GraphLabel, NodeLabel, EdgeLabel>;

/** How many more crossings than the best order has we accept, to keep the order that the reader knows. None if it has none. */
const tolerated = (fewest: number) => (fewest === 0 ? 0 : fewest * 1.25 + 1);

/** Orders each row from left to right as it was before an edit, unless that has become a tangle. */
export const orderLike =
  (memory: Memory, parts: readonly number[]) =>
  (rows: Rows, orderAfresh: (rows: Rows) => void): void => {
    const known = memory.centres.filter(Boolean).length;
    if (known * 2 <= memory.centres.length) {
      orderAfresh(rows);
      return;
    }
    const keepOrder = () => orderBy(rows, formerPlaces(rows, memory), parts);
    keepOrder();
    const crossings = crossingsOf(rows);
    if (crossings === 0) return;
    orderAfresh(rows);
    if (crossings <= tolerated(crossingsOf(rows))) keepOrder();
  };

function formerPlaces(rows: Rows, { centres, lanes }: Memory): (id: string) => number {
  const places = new Map(centres.flatMap((centre, index) => (centre ? [[String(index), centre.x]] : [])));
  const ends = rows.nodes().flatMap((id) => rows.node(id).edgeObj ?? []);
  // A new node goes just to the right of one that it is joined to.
  for (const { v, w } of ends) {
    const known = places.get(v) ?? places.get(w);
    for (const id of [v, w]) if (known !== undefined && !places.has(id)) places.set(id, known + 1);
  }
  const placeOf = (id: string) => places.get(id) ?? 0;
  const rowOf = (id: string) => rows.node(id).rank ?? 0;

  return (id) => {
    const edge = rows.node(id).edgeObj;
    if (!edge) return placeOf(id);
    const passed = rowOf(id) - rowOf(edge.v);
    const length = rowOf(edge.w) - rowOf(edge.v);
    const stops = lanes[Number(edge.name)]?.stops;
    const stop = stops?.[Math.min(passed, stops.length) - 1];
    // A new edge runs straight, and the longer it is, the further out it passes what is in its way.
    return stop?.x ?? placeOf(edge.v) + ((placeOf(edge.w) - placeOf(edge.v)) * passed) / length + length;
  };
}

function orderBy(rows: Rows, placeOf: (id: string) => number, parts: readonly number[]): void {
  const partOf = (id: string) => parts[Number(rows.node(id).edgeObj?.v ?? id)] ?? 0;
  const placed = rows.nodes().map((id) => ({ node: rows.node(id), part: partOf(id), place: placeOf(id) }));
  const counts = new Map<number | undefined, number>();
  for (const { node } of placed.sort((a, b) => a.part - b.part || a.place - b.place)) {
    node.order = counts.get(node.rank) ?? 0;
    counts.set(node.rank, node.order + 1);
  }
}

function crossingsOf(rows: Rows): number {
  const gaps = new Map<number | undefined, { top: number; bottom: number }[]>();
  let crossings = 0;
  for (const { v, w } of rows.edges()) {
    const { rank, order: top = 0 } = rows.node(v);
    const { order: bottom = 0 } = rows.node(w);
    const gap = gaps.get(rank) ?? [];
    for (const other of gap) if ((other.top - top) * (other.bottom - bottom) < 0) crossings += 1;
    gap.push({ top, bottom });
    gaps.set(rank, gap);
  }
  return crossings;
}
