import { centreOf, clamp, type Box, type Point, type Size } from './geometry';

const GAP = { x: 24, y: 12 };
const TITLE = { above: 44, below: 12 };

/** Agents that are in no handoff stand in a grid of their own, where they do not spread the graph out. */
export interface Shelf {
  readonly boxes: readonly Box[];
  /** The start of its title's baseline. It has no title if there is nothing but the shelf. */
  readonly title: Point | undefined;
}

export const SHELF_TITLE = 'In no handoff';

/** `room` is the width that the reader has, which the shelf may fill even if the graph does not. */
export function shelfOf(sizes: readonly Size[], graph: Box | undefined, room: number): Shelf {
  const { width = 0 } = sizes[0] ?? {};
  const fitting = Math.floor((Math.max(room, graph?.width ?? 0) + GAP.x) / (width + GAP.x));
  const columns = clamp(Math.max(fitting, Math.floor(Math.sqrt(sizes.length / 4))), 1, sizes.length);
  const left = graph ? centreOf(graph).x - (columns * (width + GAP.x) - GAP.x) / 2 : 0;
  const top = graph ? graph.y + graph.height + TITLE.above : 0;
  const boxes: Box[] = [];
  for (let y = top + TITLE.below; boxes.length < sizes.length;) {
    const row = sizes.slice(boxes.length, boxes.length + columns);
    const height = Math.max(...row.map((size) => size.height));
    boxes.push(...row.map((_, column) => ({ x: left + column * (width + GAP.x), y, width, height })));
    y += height + GAP.y;
  }
  return { title: graph && sizes.length > 0 ? { x: left, y: top } : undefined, boxes };
}
