import { boundsOf, type Box, type Point } from './geometry';

/** Parts stand side by side up to this width, or that of the widest, and the rest go underneath. */
const ROW_WIDTH = 720;
const GAP = { x: 24, y: 48 };

/** For each node, the lowest index among the nodes that it is connected with. */
export function partsOf(count: number, edges: readonly { upper: number; lower: number }[]): number[] {
  let parts = Array.from({ length: count }, (_, node) => node);
  for (const { upper, lower } of edges) {
    const joined = [parts[upper] ?? upper, parts[lower] ?? lower];
    parts = parts.map((part) => (joined.includes(part) ? Math.min(...joined) : part));
  }
  return parts;
}

/**
 * How far to move each unconnected part of a graph, so that they do not make one long row. The parts of a row
 * move down together, which keeps their cards level.
 */
export function pack(parts: ReadonlyMap<number, Box>): Map<number, Point> {
  const most = Math.max(ROW_WIDTH, ...Array.from(parts.values(), ({ width }) => width));
  const widthOf = (row: readonly [number, Box][]) =>
    row.reduce((sum, [, box]) => sum + box.width + GAP.x, -GAP.x);
  const rows: [number, Box][][] = [];
  for (const part of parts) {
    const row = rows.at(-1);
    if (row && widthOf([...row, part]) <= most) row.push(part);
    else rows.push([part]);
  }

  const moves = new Map<number, Point>();
  let top = 0;
  for (const row of rows) {
    const { y, height } = boundsOf(row.map(([, box]) => box));
    let left = -widthOf(row) / 2;
    for (const [part, box] of row) {
      moves.set(part, { x: left - box.x, y: top - y });
      left += box.width + GAP.x;
    }
    top += height + GAP.y;
  }
  return moves;
}
