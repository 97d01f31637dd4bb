import { LIMITS, shortLived } from '../syntax';
import type { Outline } from '../sections/outline';
import { readCustomAgent, type CustomAgent } from './agent-files';
import { declareAgents, findRosters, projectPeople } from './resolve/rosters';
import { readLinks } from './handoffs';
import { offeredLinks } from './handoffs/front-matter';
import { readDiagrams } from './handoffs/mermaid';
import { Scene } from './handoffs/scene';
import { Ledger } from './ledger';
import { Directory } from './names/directory';
import { NO_PASSAGES, readPassages, type Passages } from './passages';
import { NO_TEAM, type Agent, type Diagram, type Team } from './team';

/** What a file's team draws on besides the file. */
export interface Surroundings {
  /** The team of the nearest instruction file above, which holds those above it in turn. */
  readonly inherited: Team;
  /** Every custom-agent file of the repository. */
  readonly customAgents: readonly Outline[];
}

/** Without what the file above took from custom agents, which every file reads for itself. */
function inheritedAgents({ agents }: Team): Agent[] {
  return agents
    .map((agent) => ({
      ...agent,
      declarations: agent.declarations.filter(({ notation }) => notation !== 'front-matter'),
    }))
    .filter(({ declarations }) => declarations.length);
}

function teamOf(
  outline: Outline,
  passages: Passages,
  declared: readonly Agent[],
  custom: readonly CustomAgent[],
): Team {
  if (declared.length > LIMITS.agents.most) return shortLived({ ...NO_TEAM, agents: declared });
  const team = new Directory(declared);
  const people = new Directory(declared.length ? projectPeople(findRosters(outline)) : []);
  const scene = new Scene(outline, passages, { team, people });
  const ledger = new Ledger(outline.path, declared);

  const written =
    declared.length && passages.all.length ? readLinks(scene).flatMap((link) => ledger.enter(link)) : [];
  const diagrams = readDiagrams(scene).map(({ links, ends, ...diagram }): Diagram => {
    for (const end of ends) ledger.meet(end);
    return { ...diagram, handoffs: links.flatMap((link) => ledger.enter(link)) };
  });
  const own = [...written, ...diagrams.flatMap(({ handoffs }) => handoffs)].sort(
    (a, b) => a.span.start - b.span.start,
  );
  const offered = custom.flatMap((one) =>
    offeredLinks(one, team).flatMap((link) => ledger.enter(link, one.path)),
  );
  return shortLived({
    agents: ledger.agents,
    handoffs: [...own, ...offered],
    mentions: ledger.mentions,
    diagrams,
  });
}

export function readTeam(outline: Outline, { inherited, customAgents }: Surroundings): Team {
  const isCustom = outline.role === 'custom-agent';
  const isListed = !isCustom || customAgents.some(({ path }) => path === outline.path);
  const custom = (isListed ? customAgents : [...customAgents, outline]).map(readCustomAgent);
  const elsewhere = [...inheritedAgents(inherited), ...custom.map(({ agent }) => agent)];
  // The text of a custom agent is its own prompt. Only its front matter speaks of the team.
  const passages = isCustom ? NO_PASSAGES : readPassages(outline);
  const rosters = findRosters(outline);
  const declare = (wanted: readonly string[]) =>
    declareAgents(rosters, { elsewhere, hasTeam: elsewhere.length > 0, wanted }).agents;

  const declared = declare([]);
  const team = teamOf(outline, passages, declared, custom);
  const unknown = team.mentions.filter(({ agent }) => !agent).map(({ name }) => name);
  const reconsidered = unknown.length ? declare(unknown) : declared;
  return reconsidered.length > declared.length ? teamOf(outline, passages, reconsidered, custom) : team;
}
