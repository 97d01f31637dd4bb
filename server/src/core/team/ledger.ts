import { MAX_AGENTS } from './resolve/rosters';
import { isDeclaredEnd, isKnown, type End, type Link } from './handoffs/link';
import { foldName } from './names/words';
import { ANYONE, type Agent, type Handoff, type Mention } from './team';

const MOST_HANDOFFS_IN_A_LINK = 1000;

const capitalise = (name: string) => name.charAt(0).toUpperCase() + name.slice(1);

/** Turns links into handoffs, and keeps account of the names in them and of whom they add to the team. */
export class Ledger {
  private readonly everyone: Set<Agent>;
  private readonly undeclared = new Map<string, Agent>();
  private readonly mentioned = new Map<number, Mention>();
  private readonly stated = new Set<string>();

  constructor(
    private readonly path: string,
    declared: readonly Agent[],
  ) {
    this.everyone = new Set(declared);
  }

  get agents(): Agent[] {
    return [...this.everyone];
  }

  get mentions(): Mention[] {
    return [...this.mentioned.values()].sort((a, b) => a.span.start - b.span.start);
  }

  enter(link: Link, path = this.path): Handoff[] {
    const { senders, receivers, literal } = link;
    if (senders.length * receivers.length > MOST_HANDOFFS_IN_A_LINK) return [];
    const ends = [...senders, ...receivers];
    const touchesTheTeam = ends.some(({ agent }) => agent !== undefined);
    const isPlain = link.clear && ends.every(isKnown);
    if (!literal && !touchesTheTeam && !isPlain) return [];
    const handoffs = [];
    for (const sender of senders)
      for (const receiver of receivers) handoffs.push(this.handoffOf(link, sender, receiver, path));
    return handoffs.filter((handoff) => handoff !== undefined);
  }

  /** Notes a name, and returns what the team calls its bearer. Nothing if the team is full. */
  meet(end: End, path = this.path): { name: string; mention?: Mention } | undefined {
    if (end.standing === 'anyone') return { name: ANYONE };
    const agent = end.agent ?? this.undeclaredFor(end);
    if (!this.everyone.has(agent) && this.everyone.size >= MAX_AGENTS) return undefined;
    this.everyone.add(agent);
    if (!end.span) return { name: agent.name };
    const isOurs = path === this.path;
    const known = isOurs ? this.mentioned.get(end.span.start) : undefined;
    const mention = known ?? {
      name: end.name,
      span: end.span,
      agent: isKnown(end) ? agent : undefined,
      match: end.match ?? 'exact',
    };
    if (isOurs) this.mentioned.set(end.span.start, mention);
    return { name: agent.name, mention };
  }

  private handoffOf(link: Link, sender: End, receiver: End, path: string): Handoff | undefined {
    const { payload, condition, notation, span, list, literal } = link;
    const [from, to] = [sender, receiver].map((end) => end.agent?.name ?? foldName(end.name));
    if (from === to && !literal) return undefined;
    if (!link.clear && !literal && !(isKnown(sender) && isKnown(receiver)) && notation !== 'sentence')
      return undefined;

    // Only what is plainly written twice is a duplicate. A guess, or a second reading of a line, adds nothing.
    const pair = `${path}\n${from}\n${to}`;
    const places = [`${pair}\nlist ${list}`, `${pair}\nat ${receiver.span?.start ?? sender.span?.start}`];
    const isRepeated =
      notation !== 'mermaid' && places.slice(link.clear ? 1 : 0).some((place) => this.stated.has(place));
    if (isRepeated || (!link.clear && notation === 'mermaid' && this.stated.has(places[0] ?? '')))
      return undefined;
    for (const place of places) this.stated.add(place);

    const [first, second] = [this.meet(sender, path), this.meet(receiver, path)];
    if (!first || !second) return undefined;
    const clear = link.clear && (link.senders.some(isDeclaredEnd) || link.receivers.some(isDeclaredEnd));
    const kind = link.escalates ? 'escalation' : 'handoff';
    return {
      from: first.name,
      to: second.name,
      kind,
      payload,
      condition,
      clear,
      notation,
      path,
      span,
      list,
      sender: first.mention,
      receiver: second.mention,
    };
  }

  private undeclaredFor({ name, standing, kind = standing === 'person' ? 'human' : 'agent' }: End): Agent {
    const key = kind === 'human' ? foldName(name).replace(/s$/, '') : foldName(name);
    const agent = this.undeclared.get(key) ?? {
      name: standing === 'person' && !name.includes(' ') ? capitalise(name) : name,
      kind,
      aliases: [],
      description: '',
      declarations: [],
      certain: false,
    };
    this.undeclared.set(key, agent);
    return agent;
  }
}
