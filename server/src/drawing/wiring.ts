import type { Link } from './links';

/** Arrows with one label, and one sender or one receiver. They run together through the label, which is drawn once. */
export interface Fan {
  /** No agent has it as a name. */
  readonly id: string;
  readonly links: readonly [Link, ...Link[]];
}

/** A stretch of an arrow, between two names of agents or ids of fans. */
export interface Wire {
  /** The same from one edit to the next. */
  readonly id: string;
  readonly upper: string;
  readonly lower: string;
  /** The link whose label it carries. */
  readonly link?: Link;
}

export interface Wiring {
  readonly fans: readonly Fan[];
  readonly wires: readonly Wire[];
  /** Indexes into the wires, from the top down. */
  readonly wiresOf: ReadonlyMap<Link, readonly number[]>;
}

function fansAt(end: 'from' | 'to', links: readonly Link[], backward: ReadonlySet<Link>): Fan[] {
  const groups = new Map<string, [Link, ...Link[]]>();
  for (const link of links.filter(({ label }) => label)) {
    const key = [end, link[end], link.kind, link.label, link.isGuess, backward.has(link)].join('\n');
    groups.set(key, [...(groups.get(key) ?? []), link] as [Link, ...Link[]]);
  }
  return [...groups.values()]
    .filter((group) => group.length > 1)
    .map((group) => ({ id: `\n${group[0].id}`, links: group }));
}

/** `links` has none from an agent to itself. */
export function wiringOf(links: readonly Link[], backward: ReadonlySet<Link>): Wiring {
  const outward = fansAt('from', links, backward);
  const fanned = new Set(outward.flatMap((fan) => fan.links));
  const rest = links.filter((link) => !fanned.has(link));
  const fans = [...outward, ...fansAt('to', rest, backward)];
  const fanOf = new Map(fans.flatMap((fan) => fan.links.map((link) => [link, fan.id])));

  const wires: Wire[] = [];
  function indexOf(wire: Wire): number {
    const index = wires.findIndex(({ id }) => id === wire.id);
    return index < 0 ? wires.push(wire) - 1 : index;
  }
  const between = (upper: string, lower: string): Wire => ({ id: `${upper}\n${lower}`, upper, lower });
  function wire(link: Link): Wire[] {
    const [upper, lower] = backward.has(link) ? [link.to, link.from] : [link.from, link.to];
    const fan = fanOf.get(link);
    return fan ? [between(upper, fan), between(fan, lower)] : [{ id: link.id, upper, lower, link }];
  }
  return { fans, wires, wiresOf: new Map(links.map((link) => [link, wire(link).map(indexOf)])) };
}
