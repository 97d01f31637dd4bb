import type { Outline } from '../../sections/outline';
import { Cast, type Introduction } from './agent-merger';
import type { Candidate, Entry } from '../read/rosters/candidate';
import { peopleIn } from '../read/rosters/project-role';
import { supervisorIn } from '../read/rosters/supervisor';
import type { Agent, RosterNotation } from '../team';

function introductionOf(path: string, entry: Entry, notation: RosterNotation, roster: number): Introduction {
  const { name, span, aliases, description, extent, isCompanion } = entry;
  // Fixes must neither remove a companion's lines nor copy them for a new agent.
  const place = isCompanion ? { notation: 'inline' as const, roster: span.start } : { notation, roster };
  return { aliases, description, declaration: { path, name, span, entry: extent, ...place } };
}

/** The agents of a file's own rosters and supervisor section, and then those from elsewhere. */
export function declaredAgents(
  outline: Outline,
  rosters: readonly Candidate[],
  elsewhere: readonly Agent[],
): Agent[] {
  const { path, sections } = outline;
  const cast = new Cast();

  for (const { entries, notation } of rosters) {
    const roster = entries[0]?.span.start ?? 0;
    cast.addRoster(entries.map((entry) => introductionOf(path, entry, notation, roster)));
  }
  // With no roster and no handoffs, an "Orchestrator" section is about a part of the program.
  const describesATeam = cast.size > 0 || sections.some(({ covers }) => covers.includes('handoffs'));
  cast.addAgents(elsewhere);
  const section =
    describesATeam && outline.role !== 'custom-agent'
      ? sections.find(({ covers }) => covers.includes('supervisor'))
      : undefined;
  const supervisor = section && supervisorIn(section);
  if (supervisor) cast.addSupervisor(introductionOf(path, supervisor, 'supervisor', section.span.start));
  cast.appointLeader();
  return cast.agents;
}

/** Those whom a project-role section names. They join the graph only when a handoff names them too. */
export function projectPeople({ path, sections }: Outline): Agent[] {
  return sections
    .filter(({ covers }) => covers.includes('project-role'))
    .flatMap((section) =>
      peopleIn(section).map((entry) => introductionOf(path, entry, 'project-role', section.span.start)),
    )
    .map(({ description, declaration }) => ({
      name: declaration.name,
      kind: 'human',
      aliases: [],
      description,
      declarations: [declaration],
      certain: true,
    }));
}
