import { LineIndex, shortLived } from '../syntax';
import type { Outline } from '../sections/outline';
import { profileOf, type Profile } from '../config/profile';
import { readTeam, type CustomTeam, type FileTeam } from '../team';
import { FileFlow } from './team/file-flow';

/** What one file says. It depends on other files only for the agents and sections that it inherits. */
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

export interface ModelInputs {
  readonly outline: Outline;
  readonly parent: Model | undefined;
  readonly custom: CustomTeam;
  readonly configuredProfile: Profile | undefined;
}

export function buildModel(
  { outline, parent, custom, configuredProfile }: ModelInputs,
  previous?: Model,
): Model {
  const { text } = outline.syntax;
  const team = readTeam(outline, { inherited: parent?.team, custom, previous: previous?.team });
  return shortLived({
    ...outline,
    text,
    lines: new LineIndex(text),
    profile: profileOf(outline, team, configuredProfile),
    team: shortLived(team),
    flow: new FileFlow(outline, team, parent?.flow, previous?.flow),
    ancestors: parent ? [parent, ...parent.ancestors] : [],
  });
}
