import {
  arrowOf,
  captionOf,
  courseAlong,
  courseAround,
  LABEL_SLOT,
  selfLoopWidth,
  type Arrow,
} from './arrows';
import { CARD, cardOf, sizeOfCard, type Card } from './cards';
import { boundsOf, boxAround, ORIGIN, turnPoint, turnSize, type Box, type Size } from './geometry';
import { nodesOf, type Direction, type Graph, type GraphNode } from './graph';
import { backwardLinks, linksOf, type Link } from './links';
import { place } from './placement';
import type { Placement, Skeleton } from './skeleton';
import { routesOf } from './routes';
import { shelfOf, type Shelf } from './shelf';
import { estimateWidth, type Measure } from './text';

/** A graph, ready to draw. */
export interface Layout {
  readonly direction: Direction;
  readonly cards: readonly Card[];
  readonly arrows: readonly Arrow[];
  readonly shelfTitle: Shelf['title'];
  readonly bounds: Box;
  /** What the next layout needs in order to stay close to this one. */
  readonly plan: Plan;
}

export interface LayoutOptions {
  readonly direction?: Direction;
  readonly measure?: Measure;
  /** The width that the reader has. */
  readonly room?: number;
  /** The layout before an edit. */
  readonly previous?: Layout | undefined;
}

interface Plan extends Placement {
  readonly skeleton: Skeleton;
  /** Parallel to the skeleton's nodes and to its edges. */
  readonly names: readonly string[];
  readonly links: readonly Link[];
}

export function layOut(graph: Graph, options: LayoutOptions = {}): Layout {
  const { direction = 'down', measure = estimateWidth, room = 780, previous } = options;
  const links = linksOf(graph);
  const backward = backwardLinks(graph, links);
  // In the order of the handoffs, so that moving or adding a line of the roster changes nothing.
  const names = [...new Set(links.flatMap(({ from, to }) => [from, to]))];
  const plan = planOf(
    names,
    links,
    backward,
    direction,
    previous?.direction === direction ? previous.plan : undefined,
  );
  const arrows = arrowsOf(plan, links, backward, { direction, measure });

  const boxes = new Map(
    plan.centres.map((centre, index) => [
      names[index],
      boxAround(turnPoint(centre, direction), sizeOfCard(names[index] ?? '')),
    ]),
  );
  const stops = plan.lanes.flatMap((lane) => lane.stops.map((stop) => turnPoint(stop, direction)));
  const flow = [
    ...boxes.values(),
    ...[...stops, ...arrows.map(({ middle }) => middle)].map((point) =>
      boxAround(point, { width: 8, height: 8 }),
    ),
    ...arrows.flatMap(({ caption, middle }) => (caption ? [caption, boxAround(middle, LABEL_SLOT)] : [])),
  ];
  const nodes = nodesOf(graph);
  const idle = nodes.filter(({ name }) => !boxes.has(name));
  const shelf = shelfOf(idle.length, names.length > 0 ? boundsOf(flow) : undefined, room);
  shelf.boxes.forEach((box, index) => boxes.set(idle[index]?.name, box));

  const draw = (node: GraphNode) => cardOf(node, boxes.get(node.name) ?? boxAround(ORIGIN, CARD), measure);
  const bounds = boundsOf([...flow, ...shelf.boxes]);
  return { direction, cards: nodes.map(draw), arrows, shelfTitle: shelf.title, bounds, plan };
}

/** Below this scale the labels are hard to read, and a graph is turned if that makes it clearly larger. */
const TURNING = { below: 0.7, gain: 1.25 };

/** The layout in whichever direction suits a frame, and downwards unless that suits it badly. */
export function layOutToFit(graph: Graph, frame: Size, options: LayoutOptions): Layout {
  const scaleOf = ({ bounds }: Layout) => Math.min(frame.width / bounds.width, frame.height / bounds.height);
  const down = layOut(graph, { ...options, direction: 'down' });
  if (scaleOf(down) >= TURNING.below) return down;
  const right = layOut(graph, { ...options, direction: 'right' });
  return scaleOf(right) > scaleOf(down) * TURNING.gain ? right : down;
}

const isSelfLoop = ({ from, to }: Link) => from === to;

function planOf(
  names: readonly string[],
  allLinks: readonly Link[],
  backward: ReadonlySet<Link>,
  direction: Direction,
  was: Plan | undefined,
): Plan {
  const slotOf = ({ label }: Link) => (label ? turnSize(LABEL_SLOT, direction) : undefined);
  const loops = new Map(allLinks.filter(isSelfLoop).map((link) => [link.from, selfLoopWidth(slotOf(link))]));
  const links = allLinks.filter((link) => !isSelfLoop(link));
  const skeleton: Skeleton = {
    nodes: names.map((name) => {
      const { width, height } = turnSize(sizeOfCard(name), direction);
      return { width: width + 2 * (loops.get(name) ?? 0), height };
    }),
    edges: links.map((link) => {
      const [upper, lower] = backward.has(link) ? [link.to, link.from] : [link.from, link.to];
      return { upper: names.indexOf(upper), lower: names.indexOf(lower), label: slotOf(link) };
    }),
  };

  if (was && JSON.stringify(was.skeleton) === JSON.stringify(skeleton)) return { ...was, names, links };
  const lanes = new Map(was?.links.map(({ id }, index) => [id, was.lanes[index]]));
  const memory = {
    centres: names.map((name) => was?.centres[was.names.indexOf(name)]),
    lanes: links.map(({ id }) => lanes.get(id)),
  };
  return { ...place(skeleton, memory), skeleton, names, links };
}

function arrowsOf(
  plan: Plan,
  links: readonly Link[],
  backward: ReadonlySet<Link>,
  { direction, measure }: Required<Pick<LayoutOptions, 'direction' | 'measure'>>,
): Arrow[] {
  const captions = new Map(links.map((link) => [link, captionOf(link.label, measure)]));
  const sizeOf = (link: Link) => {
    const caption = captions.get(link);
    return caption && turnSize(caption, direction);
  };
  const cardSizeOf = (name: string) => turnSize(sizeOfCard(name), direction);
  const routes = routesOf(plan.skeleton, plan, plan.names.map(cardSizeOf), plan.links.map(sizeOf));
  const courseOf = (link: Link) => {
    const index = plan.links.indexOf(link);
    const route = routes[index];
    if (route) return courseAlong(route, backward.has(link), plan.lanes[index]?.label);
    const { x, y } = plan.centres[plan.names.indexOf(link.from)] ?? ORIGIN;
    return courseAround({ x: x + cardSizeOf(link.from).width / 2, y }, sizeOf(link));
  };
  return links.map((link) => {
    const look = link.kind === 'handoff' && backward.has(link) ? 'loop' : link.kind;
    return arrowOf({ ...link, look }, courseOf(link), captions.get(link), direction);
  });
}
