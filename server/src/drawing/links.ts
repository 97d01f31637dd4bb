import { ANYONE, firstSender, inFlowOrder, type Graph, type GraphHandoff } from './graph';

/** One arrow of the drawing: all handoffs of one kind from one agent to another. */
export interface Link {
  /** The same from one edit to the next. */
  readonly id: string;
  readonly from: string;
  readonly to: string;
  readonly kind: GraphHandoff['kind'];
  readonly label: string;
  /** All of its handoffs are guesses. */
  readonly isGuess: boolean;
  readonly step: number | undefined;
  /** Indexes into the graph's handoffs. */
  readonly handoffs: readonly number[];
}

/** A card has room for one arrow back to itself, so those are not told apart by kind. */
export const linkIdOf = ({ from, to, kind }: Pick<GraphHandoff, 'from' | 'to' | 'kind'>): string =>
  JSON.stringify(from === to ? [from] : [from, to, kind]);

export function linksOf({ handoffs: all }: Graph): Link[] {
  const links = new Map<string, { first: GraphHandoff; labels: Set<string>; handoffs: number[] }>();
  for (const [index, handoff] of all.entries()) {
    const id = linkIdOf(handoff);
    const link = links.get(id) ?? { first: handoff, labels: new Set(), handoffs: [] };
    if (handoff.label) link.labels.add(handoff.label);
    link.handoffs.push(index);
    links.set(id, link);
  }
  return Array.from(links, ([id, { first, labels, handoffs }]) => {
    const { from, to, kind } = first;
    const own = inFlowOrder(handoffs.flatMap((index) => all[index] ?? []));
    const isGuess = own.every((handoff) => handoff.isGuess);
    return { id, from, to, kind, label: [...labels].join('; '), isGuess, step: own[0]?.step, handoffs };
  });
}

/**
 * The links that run against the flow, so that the rest form no cycle. People write the way forward first, so the later
 * link gives way, and one outside the main flow before one in it. Links to the first sender give way before those, and
 * reports to the orchestrator before them, which keeps both on top. Escalations give way first of all.
 */
export function backwardLinks({ agents }: Graph, links: readonly Link[]): Set<Link> {
  const kinds = new Map(agents.map(({ name, kind }) => [name, kind]));
  const isReport = ({ from, to }: Link) => kinds.get(to) === 'orchestrator' && kinds.get(from) !== 'human';
  const start = firstSender(links);
  const turnOf = (link: Link) =>
    [link.to === start, isReport(link), link.kind === 'escalation'].lastIndexOf(true);
  const below = new Map<string, string[]>();
  // "Any agent" has no place in the flow, and must not stand over the one who leads it.
  const isAppeal = ({ from, to, kind }: Link) =>
    from === ANYONE && kind === 'escalation' && below.has(to) && !reachedFrom(from, below).has(to);
  const isBackward = (link: Link) => isAppeal(link) || reachedFrom(link.to, below).has(link.from);
  const backward = new Set<Link>();
  for (const link of inFlowOrder(links).sort((a, b) => turnOf(a) - turnOf(b))) {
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
