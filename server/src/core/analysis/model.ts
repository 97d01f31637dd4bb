import type { Profile } from '../config';
import type { Outline } from '../sections';
import type { LineIndex } from '../syntax';
import type { FileTeam } from '../team';
import type { FileFlow } from './team/file-flow';

/**
 * What one file says. It depends on other files only for the agents and sections that it inherits. Each part is
 * worked out when it is first asked for, so a model cannot be copied with a spread.
 */
export interface Model extends Outline {
  /** The file's text with each secret masked, character for character, so that nothing we show can repeat one. */
  readonly text: string;
  readonly lines: LineIndex;
  readonly profile: Profile;
  readonly team: FileTeam;
  readonly flow: FileFlow;
  /** The instruction files above this one, nearest first. */
  readonly ancestors: readonly Model[];
}
