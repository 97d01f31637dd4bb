import { clamp, ORIGIN, type Point, type Size } from './geometry';
import type { Placement, Skeleton } from './skeleton';

/** Points that an edge passes, from its upper end to its lower one, always heading straight down. */
export type Route = readonly Point[];

export function middleOf(route: Route): Point {
  const [a = ORIGIN, b = a] = route.slice((route.length >> 1) - 1);
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

/** Ends keep clear of a card's corners, and if there is room, of each other. */
const PORT = { inset: 24, leastReach: 14, spacing: 16 };

/** An edge starts on the bottom of its upper card, and ends on the top of its lower one. */
const ENDS = [
  { end: 'upper', stop: 0, side: 1, add: 'unshift' },
  { end: 'lower', stop: -1, side: -1, add: 'push' },
] as const;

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

  const routes = lanes.map(({ stops }) =>
    stops.flatMap(({ x, y }) => {
      const depth = depths.get(y);
      return depth ? [-depth / 2, depth / 2].map((by) => ({ x, y: y + by })) : [];
    }),
  );
  for (const [node, centre] of centres.entries()) {
    const { width = 0, height = 0 } = cards[node] ?? {};
    // A card that is shallower than its row is reached by a straight run from the row's edge.
    const runs = new Set([depths.get(centre.y) ?? height, height]);
    for (const { end, stop, side, add } of ENDS) {
      const attached = edges
        .flatMap((edge, index) => (edge[end] === node ? index : []))
        .map((index) => ({
          route: routes[index],
          wish: (lanes[index]?.stops.at(stop) ?? centre).x - centre.x,
        }))
        .sort((a, b) => a.wish - b.wish);
      const offsets = spread(
        attached.map(({ wish }) => wish),
        width,
      );
      for (const [order, { route }] of attached.entries()) {
        const x = centre.x + (offsets[order] ?? 0);
        for (const run of runs) route?.[add]({ x, y: centre.y + (side * run) / 2 });
      }
    }
  }
  return routes;
}

/** Offsets from the middle of a card's side, in order, as near as they can be to those wished for. With no width, all meet. */
function spread(wishes: readonly number[], width: number): number[] {
  const reach = width && Math.max(width / 2 - PORT.inset, PORT.leastReach);
  const spacing = Math.min(PORT.spacing, (2 * reach) / Math.max(1, wishes.length - 1));
  const within = wishes.map((wish, order) =>
    clamp(wish, -reach + order * spacing, reach - (wishes.length - 1 - order) * spacing),
  );
  let least = -Infinity;
  return within.map((offset) => (least = Math.max(offset, least + spacing)));
}
