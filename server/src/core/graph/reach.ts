import { memoize } from '../syntax';
import type { Model } from '../analysis/model';
import { sectionAt } from '../sections';
import { ANYONE, isDeclared, type Handoff, type Mention, type Team } from '../team';
import { flowOf, pairKey, startingPoints } from './flow';
import { customNameOf } from './locations';
import { personOf } from './parts';

const SPOKES_OF_A_HUB = 2;

/** The team with every handoff that is in force in a file: its own, then those of the files above. */
export const teamInForce = memoize(({ team, ancestors }: Model): Team => {
  const inherited = ancestors.flatMap((above) =>
    above.team.handoffs.filter(({ path }) => path === above.path),
  );
  return inherited.length ? { ...team, handoffs: [...team.handoffs, ...inherited] } : team;
});

/** The handoffs that a file states in so many words, or draws. */
export const clearHandoffsOf = memoize(({ team, path }: Model): readonly Handoff[] =>
  team.handoffs.filter((handoff) => handoff.clear && handoff.path === path),
);

/** The names in those handoffs, each once, although a name in a chain or a fan-out is an end of several. */
export const clearMentionsOf = memoize((model: Model): readonly Mention[] => {
  const byStart = new Map<number, Mention>();
  for (const { sender, receiver } of clearHandoffsOf(model)) {
    for (const mention of [sender, receiver]) if (mention) byStart.set(mention.span.start, mention);
  }
  return [...byStart.values()];
});

/** Who sets the work going, for a handoff that we add. A misspelt name would only spread. */
export function leaderOf(model: Model): string {
  const team = teamInForce(model);
  const starts = startingPoints(team).filter((agent) => isDeclared(agent) || agent.kind === 'human');
  return (
    (
      starts.find(({ name }) => flowOf(team).outgoing(name).length) ??
      starts.find(({ kind }) => kind !== 'agent')
    )?.name ?? personOf(team)
  );
}

/** Everything that can be reached from some names, themselves included. */
export function reachedFrom(names: Iterable<string>, next: (name: string) => Iterable<string>): Set<string> {
  const reached = new Set(names);
  // A set's iterator also visits what is added on the way.
  for (const name of reached) for (const other of next(name)) reached.add(other);
  return reached;
}

/**
 * The starting points, and everyone else who may well be one: a hub, a custom agent, which a person can pick at
 * any time, and whoever opens a further workflow. A guess from prose takes nobody off this list.
 */
export const entrancesOf = memoize((model: Model): ReadonlySet<string> => {
  const team = teamInForce(model);
  const clear = team.handoffs.filter((handoff) => handoff.clear);
  const custom = team.agents.filter(customNameOf);
  const agents = [...startingPoints(team), ...startingPoints({ ...team, handoffs: clear }), ...custom];
  return new Set([
    ...agents.map(({ name }) => name),
    ...hubsOf(team),
    ...[model, ...model.ancestors].flatMap(openersOf),
  ]);
});

/** Those who hand work to several others and get it back from each. */
function hubsOf(team: Team): string[] {
  const flow = flowOf(team);
  const pairs = new Set(team.handoffs.map(pairKey));
  const spokesOf = (hub: string) =>
    new Set(
      flow
        .outgoing(hub)
        .flatMap(({ to }) => (to !== hub && pairs.has(pairKey({ from: to, to: hub })) ? to : [])),
    );
  return team.agents.map(({ name }) => name).filter((name) => spokesOf(name).size >= SPOKES_OF_A_HUB);
}

/** The first sender of each section that sets out a workflow. Fields under an agent set out none. */
function openersOf(model: Model): string[] {
  const openers = new Map<unknown, string>();
  for (const { from, sender, span } of clearHandoffsOf(model)) {
    const section = sectionAt(model.sections, span.start);
    const isOwnEntry = sender?.agent?.declarations.some(
      ({ path, entry }) => path === model.path && entry.start <= span.start && span.start < entry.end,
    );
    if (sender && from !== ANYONE && !isOwnEntry && !openers.has(section)) openers.set(section, from);
  }
  return [...openers.values()];
}
