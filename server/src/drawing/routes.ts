import { clamp, type Point, type Size } from './geometry';
import type { Placement, Skeleton } from './placement';

/** Points that an edge passes, from its upper end to its lower one, always heading straight down. */
export type Route = readonly Point[];

/** Ends keep clear of a card's corners, and if there is room, of each other. */
const PORT = { inset: 24, leastReach: 14, spacing: 16 };

/**
 * An edge runs straight past the cards and labels of each row, and bends only between rows, where there is
 * nothing to hit. `labels` are the sizes of the texts, which are mostly smaller than their slots.
 */
export function routesOf(
  { edges }: Skeleton,
  { centres, lanes }: Placement,
  cards: readonly Size[],
  labels: readonly (Size | undefined)[],
): Route[] {
  const depths = new Map<number, number>();
  const deepen = ({ y }: Point, size: Size | undefined) =>
    depths.set(y, Math.max(depths.get(y) ?? 0, size?.height ?? 0));
  centres.forEach((centre, index) => deepen(centre, cards[index]));
  lanes.forEach(({ label }, index) => label && deepen(label, labels[index]));

  const portsOn = (end: 'upper' | 'lower') => {
    const ports = new Map<number, Point[]>();
    for (const [node, centre] of centres.entries()) {
      const card = cards[node] ?? { width: 0, height: 0 };
      const headings = edges.flatMap((edge, index) =>
        edge[end] === node
          ? { index, x: lanes[index]?.stops.at(end === 'upper' ? 0 : -1)?.x ?? centre.x }
          : [],
      );
      headings.sort((a, b) => a.x - b.x);
      const offsets = spread(
        headings.map(({ x }) => x - centre.x),
        card,
      );
      // A card that is shallower than its row is reached by a straight run from the row's edge.
      const runs = [...new Set([card.height, depths.get(centre.y) ?? 0])];
      const ys =
        end === 'upper'
          ? runs.map((run) => centre.y + run / 2)
          : runs.map((run) => centre.y - run / 2).reverse();
      headings.forEach(({ index }, order) =>
        ports.set(
          index,
          ys.map((y) => ({ x: centre.x + (offsets[order] ?? 0), y })),
        ),
      );
    }
    return ports;
  };
  const [starts, ends] = [portsOn('upper'), portsOn('lower')];
  const past = ({ x, y }: Point) => {
    const depth = depths.get(y);
    return depth ? [-depth / 2, depth / 2].map((by) => ({ x, y: y + by })) : [];
  };
  return lanes.map(({ stops }, index) => [
    ...(starts.get(index) ?? []),
    ...stops.flatMap(past),
    ...(ends.get(index) ?? []),
  ]);
}

/** Offsets from the middle of a card's side, in order, as near as they can be to those wished for. */
function spread(wishes: readonly number[], { width }: Size): number[] {
  const reach = Math.max(width / 2 - PORT.inset, PORT.leastReach);
  const spacing = Math.min(PORT.spacing, (2 * reach) / Math.max(1, wishes.length - 1));
  const within = wishes.map((wish, order) =>
    clamp(wish, -reach + order * spacing, reach - (wishes.length - 1 - order) * spacing),
  );
  let least = -Infinity;
  return within.map((offset) => (least = Math.max(offset, least + spacing)));
}
