import {
  arrowOf,
  captionOf,
  courseAlong,
  courseAround,
  LABEL_SLOT,
  selfLoopWidth,
  type Arrow,
  type Caption,
} from './arrows';
import { CARD, cardOf, grownToHold, LARGE_CARD, READABLE_SCALE, sizeOfCard, type Card } from './cards';
import { boundsOf, boxAround, ORIGIN, turnPoint, turnSize, type Box, type Size } from './geometry';
import { firstSender, nodesOf, type Direction, type Graph, type GraphNode } from './graph';
import { backwardLinks, linksOf, type Link } from './links';
import { place } from './placement';
import type { Placement, Skeleton } from './skeleton';
import { middleOf, routesOf } from './routes';
import { shelfOf, type Shelf } from './shelf';
import { estimateWidth, type Measure } from './text';
import { wiringOf, type Wiring } from './wiring';

/** A graph, ready to draw. */
export interface Layout {
  readonly direction: Direction;
  readonly cards: readonly Card[];
  readonly arrows: readonly Arrow[];
  readonly shelfTitle: Shelf['title'];
  readonly bounds: Box;
  /** Where a reader begins: the card of the first sender, or else the first card. */
  readonly start: Box;
  /** What the next layout needs in order to stay close to this one. */
  readonly plan: Plan;
}

export interface LayoutOptions {
  readonly direction?: Direction;
  readonly measure?: Measure;
  /** The width that the reader has. */
  readonly room?: number;
  /** Cards and labels grow to hold their whole text, for a picture that has no hover. */
  readonly isWhole?: boolean;
  /** The layout before an edit. */
  readonly previous?: Layout | undefined;
}

interface Plan extends Placement {
  readonly skeleton: Skeleton;
  /** Parallel to the skeleton's nodes, which are agents and then fans, and to its edges. */
  readonly names: readonly string[];
  readonly wireIds: readonly string[];
}

/** What there is to lay out, with its sizes as they are on the page. */
interface Parts extends Wiring {
  readonly direction: Direction;
  readonly links: readonly Link[];
  readonly backward: ReadonlySet<Link>;
  /** In the order of the handoffs, so that moving or adding a line of the roster changes nothing. */
  readonly cards: ReadonlyMap<string, Size>;
  readonly captions: ReadonlyMap<Link, Caption | undefined>;
  /** The room that is kept for a label. */
  readonly slotOf: (link: Link) => Size | undefined;
}

const isSelfLoop = ({ from, to }: Link) => from === to;

export function layOut(graph: Graph, options: LayoutOptions = {}): Layout {
  const { direction = 'down', measure = estimateWidth, room = 780, isWhole = false, previous } = options;
  const nodes = new Map(nodesOf(graph).map((node) => [node.name, node]));
  const sizeOf = (node: GraphNode | undefined, size: Size) =>
    node && isWhole ? grownToHold(node, size, measure) : size;
  const links = linksOf(graph);
  const backward = backwardLinks(graph, links);
  const names = new Set(links.flatMap(({ from, to }) => [from, to]));
  const captions = new Map(
    links.map((link) => [link, captionOf(link.label, measure, isWhole ? Infinity : undefined)]),
  );
  const parts: Parts = {
    ...wiringOf(
      links.filter((link) => !isSelfLoop(link)),
      backward,
    ),
    ...{ direction, links, backward, captions },
    cards: new Map(Array.from(names, (name) => [name, sizeOf(nodes.get(name), sizeOfCard(name))])),
    slotOf: (link) => captions.get(link) && (isWhole ? captions.get(link) : LABEL_SLOT),
  };
  const plan = planOf(parts, previous?.direction === direction ? previous.plan : undefined);
  const arrows = arrowsOf(parts, plan);

  const boxes = new Map(
    Array.from(parts.cards, ([name, size], index) => [
      name,
      boxAround(turnPoint(plan.centres[index] ?? ORIGIN, direction), size),
    ]),
  );
  const stops = plan.lanes.flatMap((lane) => lane.stops.map((stop) => turnPoint(stop, direction)));
  const flow = [
    ...boxes.values(),
    ...[...stops, ...arrows.map(({ middle }) => middle)].map((point) =>
      boxAround(point, { width: 8, height: 8 }),
    ),
    ...arrows.flatMap(({ caption, middle }) =>
      caption ? [caption, boxAround(middle, isWhole ? caption : LABEL_SLOT)] : [],
    ),
  ];
  const idle = [...nodes.values()].filter(({ name }) => !names.has(name));
  const shelf = shelfOf(
    idle.map((node) => sizeOf(node, names.size > 0 ? CARD : LARGE_CARD)),
    names.size > 0 ? boundsOf(flow) : undefined,
    room,
  );
  shelf.boxes.forEach((box, index) => boxes.set(idle[index]?.name ?? '', box));

  const cards = Array.from(nodes.values(), (node) =>
    cardOf(node, boxes.get(node.name) ?? boxAround(ORIGIN, CARD), measure),
  );
  const bounds = boundsOf([...flow, ...shelf.boxes]);
  const start = boxes.get(firstSender(links) ?? '') ?? cards[0]?.box ?? bounds;
  return { direction, cards, arrows, shelfTitle: shelf.title, bounds, start, plan };
}

/** A graph that cannot be read whole is turned, if that brings clearly more of it into view. */
const GAIN_OF_TURNING = 1.15;

/** The layout in whichever direction suits a frame, and downwards unless that suits it badly. */
export function layOutToFit(graph: Graph, frame: Size, options: LayoutOptions): Layout {
  const scaleOf = ({ bounds }: Layout) => Math.min(frame.width / bounds.width, frame.height / bounds.height);
  const down = layOut(graph, { ...options, direction: 'down' });
  if (scaleOf(down) >= READABLE_SCALE) return down;
  const right = layOut(graph, { ...options, direction: 'right' });
  return scaleOf(right) > scaleOf(down) * GAIN_OF_TURNING ? right : down;
}

function planOf({ cards, fans, wires, links, direction, slotOf }: Parts, was: Plan | undefined): Plan {
  const turnedSlotOf = (link: Link | undefined) => {
    const slot = link && slotOf(link);
    return slot && turnSize({ width: slot.width, height: slot.height }, direction);
  };
  const loops = new Map(links.filter(isSelfLoop).map((link) => [link.from, turnedSlotOf(link)]));
  const names = [...cards.keys(), ...fans.map(({ id }) => id)];
  const wireIds = wires.map(({ id }) => id);
  const skeleton: Skeleton = {
    nodes: [
      ...Array.from(cards, ([name, size]) => {
        const { width, height } = turnSize(size, direction);
        const loop = loops.get(name);
        return loops.has(name)
          ? { width: width + 2 * selfLoopWidth(loop), height: Math.max(height, loop?.height ?? 0) }
          : { width, height };
      }),
      ...fans.map((fan) => turnedSlotOf(fan.links[0]) ?? LABEL_SLOT),
    ],
    edges: wires.map(({ upper, lower, link }) => ({
      upper: names.indexOf(upper),
      lower: names.indexOf(lower),
      label: turnedSlotOf(link),
    })),
  };

  if (was && JSON.stringify(was.skeleton) === JSON.stringify(skeleton)) return { ...was, names, wireIds };
  const memory = {
    centres: names.map((name) => was?.centres[was.names.indexOf(name)]),
    lanes: wireIds.map((id) => was?.lanes[was.wireIds.indexOf(id)]),
  };
  return { ...place(skeleton, memory), skeleton, names, wireIds };
}

function arrowsOf(
  { links, backward, cards, captions, fans, wires, wiresOf, direction }: Parts,
  plan: Plan,
): Arrow[] {
  const sizeOf = (link: Link | undefined) => {
    const caption = link && captions.get(link);
    return caption && turnSize(caption, direction);
  };
  const sizes = [
    ...Array.from(cards.values(), (size) => turnSize(size, direction)),
    ...fans.map((fan) => ({ width: 0, height: sizeOf(fan.links[0])?.height ?? 0 })),
  ];
  const routes = routesOf(
    plan.skeleton,
    plan,
    sizes,
    wires.map(({ link }) => sizeOf(link)),
  );
  const fanLabels = new Map(
    fans.map(({ id, links: [first] }) => [first, plan.centres[plan.names.indexOf(id)]]),
  );
  const unlabelled = new Set(fans.flatMap((fan) => fan.links.slice(1)));

  function courseOf(link: Link) {
    const own = wiresOf.get(link);
    if (own) {
      const label = fanLabels.get(link) ?? plan.lanes[own[0] ?? 0]?.label;
      const course = courseAlong(
        own.flatMap((index) => routes[index] ?? []),
        backward.has(link),
        label,
      );
      // A badge must not stand on the stretch that the fan's arrows share.
      const branch = own.find((index) => !fans.some((fan) => wiresOf.get(fan.links[0])?.includes(index)));
      return branch !== undefined && unlabelled.has(link)
        ? { ...course, middle: middleOf(routes[branch] ?? []) }
        : course;
    }
    const node = plan.names.indexOf(link.from);
    const { x, y } = plan.centres[node] ?? ORIGIN;
    return courseAround({ x: x + (sizes[node]?.width ?? 0) / 2, y }, sizeOf(link));
  }
  return links.map((link) => {
    const look = link.kind === 'handoff' && backward.has(link) ? 'loop' : link.kind;
    return arrowOf(
      { ...link, look },
      courseOf(link),
      unlabelled.has(link) ? undefined : captions.get(link),
      direction,
    );
  });
}
