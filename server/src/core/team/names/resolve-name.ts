import { memoize } from '../../syntax';
import { Directory, type Resolution } from './directory';
import { isDeclared, type Team } from '../team';

const directoryOf = memoize(
  (team: Team) => new Directory(team.agents.filter((agent) => isDeclared(agent) || agent.kind === 'human')),
);

/** The declared agent or the person who answers to a name, however it is written. */
export const resolveName = (team: Team, written: string): Resolution | undefined =>
  directoryOf(team).resolve(written);
