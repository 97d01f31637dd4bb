import { memoize } from '../../syntax';
import { foldName } from './names';
import type { Agent, Mention, Team } from './team';

export interface Resolution {
  readonly agent: Agent;
  readonly match: Mention['match'];
}

const stem = (name: string) => foldName(name).replace(/(?<=.)agent$/, '');

export function directoryOf(agents: readonly Agent[]): (name: string) => Resolution | undefined {
  const exact = new Map(agents.map((agent) => [foldName(agent.name), agent]));
  const loose = new Map(agents.map((agent) => [stem(agent.name), agent]));
  return (name) => {
    const agent = exact.get(foldName(name)) ?? loose.get(stem(name));
    return agent && { agent, match: exact.has(foldName(name)) ? 'exact' : 'loose' };
  };
}

const directoryOfTeam = memoize((team: Team) =>
  directoryOf(team.agents.filter((agent) => agent.declarations.length || agent.kind === 'human')),
);

/** The declared agent or the person who answers to a name, however it is written. */
export const resolveName = (team: Team, written: string): Resolution | undefined =>
  directoryOfTeam(team)(written);
