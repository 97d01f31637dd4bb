import { memoize } from '../syntax';
import { ANYONE, type Agent, type Handoff, type Team } from '../team';

/** A team's handoffs, indexed by their ends. */
export interface Flow {
  agent(name: string): Agent | undefined;
  outgoing(name: string): readonly Handoff[];
  incoming(name: string): readonly Handoff[];
}

export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, [T, ...T[]]> {
  const groups = new Map<Key, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export const flowOf = memoize(({ agents, handoffs }: Team): Flow => {
  const byName = new Map(agents.map((agent) => [agent.name, agent]));
  const bySender = groupBy(handoffs, (handoff) => handoff.from);
  const byReceiver = groupBy(handoffs, (handoff) => handoff.to);
  return {
    agent: (name) => byName.get(name),
    outgoing: (name) => bySender.get(name) ?? [],
    incoming: (name) => byReceiver.get(name) ?? [],
  };
});

/** Where work can begin: the first handoff's sender, the orchestrator, people, and agents that receive nothing. */
export const startingPoints = memoize((team: Team): readonly Agent[] => {
  const flow = flowOf(team);
  const first = team.handoffs.find((handoff) => handoff.from !== ANYONE);
  const starts = [
    first && flow.agent(first.from),
    ...team.agents.filter((agent) => agent.kind === 'orchestrator'),
    ...team.agents.filter((agent) => agent.kind === 'human'),
    ...team.agents.filter(({ name }) => flow.incoming(name).every((handoff) => handoff.from === name)),
  ];
  return [...new Set(starts.filter((agent) => agent !== undefined))];
});

type Ends = Pick<Handoff, 'from' | 'to'>;

/** Equal for handoffs with the same sender and receiver. */
export const pairKey = ({ from, to }: Ends): string => `${from}\n${to}`;

export const pairLabel = ({ from, to }: Ends): string => `${from} → ${to}`;
