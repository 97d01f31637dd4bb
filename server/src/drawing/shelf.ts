import { CARD, LARGE_CARD } from './cards';
import { centreOf, clamp, type Box, type Point } from './geometry';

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
export function shelfOf(count: number, graph: Box | undefined, room: number): Shelf {
  const size = graph ? CARD : LARGE_CARD;
  const fitting = Math.floor((Math.max(room, graph?.width ?? 0) + GAP.x) / (size.width + GAP.x));
  const columns = clamp(Math.max(fitting, Math.floor(Math.sqrt(count / 4))), 1, count);
  const width = columns * (size.width + GAP.x) - GAP.x;
  const left = graph ? centreOf(graph).x - width / 2 : 0;
  const top = graph ? graph.y + graph.height + TITLE.above : 0;
  return {
    title: graph && count > 0 ? { x: left, y: top } : undefined,
    boxes: Array.from({ length: count }, (_, index) => ({
      x: left + (index % columns) * (size.width + GAP.x),
      y: top + TITLE.below + Math.floor(index / columns) * (size.height + GAP.y),
      ...size,
    })),
  };
}
