import { ANYONE, type Graph, type GraphHandoff } from './graph';

/** One arrow of the drawing: all handoffs of one kind from one agent to another. */
export interface Link {
  /** The same from one edit to the next. */
  readonly id: string;
  readonly from: string;
  readonly to: string;
  readonly kind: GraphHandoff['kind'];
  readonly label: string;
  /** Indexes into the graph's handoffs. */
  readonly handoffs: readonly number[];
}

/** A card has room for one arrow back to itself, so those are not told apart by kind. */
export const linkIdOf = ({ from, to, kind }: Omit<GraphHandoff, 'label'>): string =>
  JSON.stringify(from === to ? [from] : [from, to, kind]);

export function linksOf({ handoffs }: Graph): Link[] {
  const links = new Map<string, { first: GraphHandoff; labels: Set<string>; handoffs: number[] }>();
  for (const [index, handoff] of handoffs.entries()) {
    const id = linkIdOf(handoff);
    const link = links.get(id) ?? { first: handoff, labels: new Set(), handoffs: [] };
    if (handoff.label) link.labels.add(handoff.label);
    link.handoffs.push(index);
    links.set(id, link);
  }
  return Array.from(links, ([id, { first, labels, handoffs }]) => {
    const { from, to, kind } = first;
    return { id, from, to, kind, label: [...labels].join('; '), handoffs };
  });
}

/**
 * The links that run against the flow, so that the rest form no cycle. People write the way forward first, so the later
 * link gives way, and adding a line never turns an earlier one round. Reports to the orchestrator give way
 * before others do, which keeps it on top, and escalations before those.
 */
export function backwardLinks({ agents }: Graph, links: readonly Link[]): Set<Link> {
  const kinds = new Map(agents.map(({ name, kind }) => [name, kind]));
  const isReport = ({ from, to }: Link) => kinds.get(to) === 'orchestrator' && kinds.get(from) !== 'human';
  const turnOf = (link: Link) => (link.kind === 'escalation' ? 2 : Number(isReport(link)));
  const below = new Map<string, string[]>();
  // "Any agent" has no place in the flow, and must not stand over the one who leads it.
  const isAppeal = ({ from, to, kind }: Link) =>
    from === ANYONE && kind === 'escalation' && below.has(to) && !reachedFrom(from, below).has(to);
  const isBackward = (link: Link) => isAppeal(link) || reachedFrom(link.to, below).has(link.from);
  const backward = new Set<Link>();
  for (const link of links.toSorted((a, b) => turnOf(a) - turnOf(b))) {
    const [upper, lower] = isBackward(link) ? [link.to, link.from] : [link.from, link.to];
    if (upper === link.to) backward.add(link);
    below.set(upper, [...(below.get(upper) ?? []), lower]);
  }
  return backward;
}

function reachedFrom(start: string, below: ReadonlyMap<string, readonly string[]>): Set<string> {
  const reached = new Set([start]);
  for (const name of reached) for (const next of below.get(name) ?? []) reached.add(next);
  return reached;
}
