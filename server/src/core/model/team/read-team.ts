import type { Outline } from '../outline';
import { readCustomAgent } from './custom-agents';
import { declaredAgents, projectPeople } from './declared';
import { readLinks } from './handoffs';
import { offeredLinks } from './handoffs/front-matter';
import { readDiagrams } from './handoffs/mermaid';
import { Scene } from './handoffs/scene';
import { Ledger } from './ledger';
import { Directory } from './names/directory';
import { readPassages } from './passages';
import type { Agent, Diagram, Team } from './team';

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

export function readTeam(outline: Outline, { inherited, customAgents }: Surroundings): Team {
  const isCustom = outline.role === 'custom-agent';
  const isListed = !isCustom || customAgents.some(({ path }) => path === outline.path);
  const custom = (isListed ? customAgents : [...customAgents, outline]).map(readCustomAgent);
  const passages = readPassages(outline);
  const declared = declaredAgents(outline, passages, [
    ...inheritedAgents(inherited),
    ...custom.map(({ agent }) => agent),
  ]);
  const team = new Directory(declared);
  const scene = new Scene(outline, passages, {
    team,
    people: new Directory(declared.length ? projectPeople(outline) : []),
  });
  const ledger = new Ledger(outline.path, declared);

  const written = declared.length && !isCustom ? readLinks(scene).flatMap((link) => ledger.enter(link)) : [];
  const diagrams = (isCustom ? [] : readDiagrams(scene)).map(({ links, ends, ...diagram }): Diagram => {
    for (const end of ends) ledger.meet(end);
    return { ...diagram, handoffs: links.flatMap((link) => ledger.enter(link)) };
  });
  const own = [...written, ...diagrams.flatMap(({ handoffs }) => handoffs)].sort(
    (a, b) => a.span.start - b.span.start,
  );
  const offered = custom.flatMap((one) =>
    offeredLinks(one, team).flatMap((link) => ledger.enter(link, one.path)),
  );
  return { agents: ledger.agents, handoffs: [...own, ...offered], mentions: ledger.mentions, diagrams };
}
