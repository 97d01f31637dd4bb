import type { Outline } from '../outline';
import { NO_TEAM, type Team } from './team';

export * from './team';

/** What a file's team draws on besides the file. */
export interface Surroundings {
  /** The team of the nearest instruction file above, which holds those above it in turn. */
  readonly inherited: Team;
  /** Every custom-agent file of the repository. */
  readonly customAgents: readonly Outline[];
}

export const readTeam: (outline: Outline, surroundings: Surroundings) => Team = () => NO_TEAM;
