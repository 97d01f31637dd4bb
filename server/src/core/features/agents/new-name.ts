import { applyEdits, type Edit } from '../../editing';
import { readOutline } from '../../sections';
import { foldName, customTeamOf, readTeam, resolveName, rosterOf, type Agent, type Team } from '../../team';
import { Refused } from '../feature';
import type { Appearance } from './navigation';

const NOT_IN_A_NAME = /[^\p{L}\p{N}\p{M} _.&/-]/u;

export const tidyName = (typed: string): string => typed.trim().normalize('NFC').replace(/ +/g, ' ');

/** Throws `Refused` unless every file would read the name as this agent's, and as nobody else's. */
export function checkNewName(
  name: string,
  agent: Agent | undefined,
  appearances: readonly (Pick<Appearance, 'model'> & Partial<Appearance>)[],
): void {
  if (!name) throw new Refused('An agent needs a name.');
  const character = NOT_IN_A_NAME.exec(name)?.[0];
  if (character)
    throw new Refused(
      `A name cannot hold ${JSON.stringify(character)}. Use letters, digits, spaces, "-" and "_".`,
    );

  for (const { model, agent: own } of appearances) {
    const rival = resolveName(model.team, name);
    if (rival && rival.agent !== own && rival.match !== 'loose')
      throw new Refused(
        rival.agent.name === name
          ? `"${name}" is already taken in ${model.path}.`
          : `"${name}" already means ${rival.agent.kind === 'human' ? 'a person' : `the agent "${rival.agent.name}"`} in ${model.path}.`,
      );
  }

  const read = readBack(name);
  if (!read)
    throw new Refused(
      `"${name}" would not be read as one agent's name. Try a short one, such as "Release Manager".`,
    );
  if (read.kind === 'human' && agent && agent.kind !== 'human')
    throw new Refused(`"${name}" would be read as a person, not as an agent.`);
}

/** An entry may owe its place on the roster to its name alone, as a lone "Release Agent" section does. */
export function checkStaysOnRoster(name: string, { model, agent }: Appearance, edits: readonly Edit[]): void {
  const isOnRoster = (text: string, wanted: string) =>
    rosterOf(teamIn(text), '').some((one) => foldName(one.name) === foldName(wanted));
  if (isOnRoster(applyEdits(model.text, edits), name) || !isOnRoster(model.text, agent.name)) return;
  throw new Refused(
    `Under the name "${name}", its entry would no longer be read as an agent. Try "${name} Agent".`,
  );
}

function teamIn(text: string): Team {
  return readTeam(readOutline(text), { custom: customTeamOf([]) });
}

/** Tries the name in a small file, so that what counts as a name is decided by the readers alone. */
function readBack(name: string): Agent | undefined {
  const { agents, handoffs } = teamIn(
    `## Agents\n\n- First Agent: plans\n- ${name}: builds\n- Last Agent: checks\n\n## Handoffs\n\n- First Agent → ${name}: the plan\n`,
  );
  const agent = agents.find((one) => one.declarations.length && foldName(one.name) === foldName(name));
  return handoffs.length === 1 && handoffs[0]?.to === agent?.name ? agent : undefined;
}
