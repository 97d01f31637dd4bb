import { LIMITS } from '../../syntax';
import { coreKeyOf, Directory } from '../names/directory';
import { namesAnOrchestrator, namesAPerson } from '../names/name-score';
import { NAME_WORDS } from '../names/vocabulary';
import { foldName, wordsIn } from '../names/words';
import type { Agent, AgentKind, Declaration } from '../team';

interface Member extends Agent {
  kind: AgentKind;
  description: string;
  readonly aliases: string[];
  readonly declarations: Declaration[];
}

/** What one declaration says of an agent. */
export interface Introduction {
  readonly aliases: readonly string[];
  readonly description: string;
  readonly declaration: Declaration;
}

/** One more than the limit, so that a rule can tell that there were too many. */
export const MAX_AGENTS = LIMITS.agents.most + 1;

/** Past this many rosters, later ones join the agents of earlier ones by name alone. */
const MOST_ROSTERS_TO_COMPARE = 20;
const MOST_ALIASES = 12;
const PERSON_BY_TRADE = /product.?owner$/i;
const SAYS_HUMAN = /^human\b|\(human\)/i;
const ORCHESTRATOR_ALIASES = ['Orchestrator', 'Supervisor'];
const OPENING_OF_A_DESCRIPTION = 30;

function kindOf(name: string, description: string): AgentKind {
  if ((namesAPerson(name) && !PERSON_BY_TRADE.test(name)) || SAYS_HUMAN.test(description)) return 'human';
  return namesAnOrchestrator(name) ? 'orchestrator' : 'agent';
}

/** Gathers the declarations of a team into agents, each of which may be declared in several places. */
export class Cast {
  private readonly members = new Map<string, Member>();
  private rosters = 0;

  get agents(): Agent[] {
    return [...this.members.values()];
  }

  get size(): number {
    return this.members.size;
  }

  /** Two entries of one roster are two agents unless their names are the same. Across rosters, a near name will do. */
  addRoster(introductions: readonly Introduction[]): void {
    this.rosters += 1;
    const earlier =
      this.size > 0 && this.rosters <= MOST_ROSTERS_TO_COMPARE
        ? new Directory([...this.members.values()])
        : undefined;
    const taken = new Set(
      introductions.map(({ declaration }) => this.members.get(foldName(declaration.name))),
    );
    for (const introduction of introductions) {
      const { name } = introduction.declaration;
      const isSeveral = name.includes('/') && name.split('/').every((one) => this.members.has(foldName(one)));
      if (isSeveral) continue;
      const same = this.members.get(foldName(name));
      const namesake = same ? undefined : earlier && this.namesakeIn(earlier, introduction);
      const member = same ?? (taken.has(namesake) ? undefined : namesake);
      taken.add(member);
      this.introduce(member ?? this.enrol(name, kindOf(name, introduction.description)), introduction);
    }
  }

  /** Agents from elsewhere. One who is declared here too keeps this file's name. */
  addAgents(agents: readonly Agent[]): void {
    if (!agents.length) return;
    const byCore = new Map([...this.members.values()].map((member) => [coreKeyOf(member.name), member]));
    const byAlias = new Map(
      [...this.members.values()].flatMap((member) =>
        member.aliases.map((alias) => [foldName(alias), member]),
      ),
    );
    for (const { name, kind, aliases, description, declarations } of agents) {
      const namesakes = [name, ...aliases].map((one) => byCore.get(coreKeyOf(one)));
      const member =
        this.members.get(foldName(name)) ??
        byAlias.get(foldName(name)) ??
        namesakes.find(Boolean) ??
        this.enrol(name, kind);
      for (const declaration of declarations) this.introduce(member, { aliases, description, declaration });
    }
  }

  /** Gives the lead to the agent that a supervisor section declares, unless someone has it already. */
  addSupervisor(introduction: Introduction): void {
    const leader = this.leader() ?? this.members.get(foldName(introduction.declaration.name));
    if (!leader) this.introduce(this.enrol(introduction.declaration.name, 'orchestrator'), introduction);
  }

  /** Settles who leads, and lets a team's only orchestrator answer to that title. */
  appointLeader(): void {
    const leader = this.leader();
    if (!leader) return;
    leader.kind = 'orchestrator';
    if (this.agents.filter(({ kind }) => kind === 'orchestrator').length > 1) return;
    for (const title of ORCHESTRATOR_ALIASES) this.addAlias(leader, title);
  }

  private leader(): Member | undefined {
    const members = [...this.members.values()];
    const isCalledOrchestrator = ({ aliases, description }: Member) =>
      aliases.some(namesAnOrchestrator) ||
      NAME_WORDS.meaningsIn(wordsIn(description.slice(0, OPENING_OF_A_DESCRIPTION)).slice(0, 2)).has(
        'orchestrator',
      );
    return members.find(({ kind }) => kind === 'orchestrator') ?? members.find(isCalledOrchestrator);
  }

  private namesakeIn(earlier: Directory<Member>, { declaration, aliases }: Introduction): Member | undefined {
    const byAlias = aliases.map((alias) => earlier.resolve(alias)).find((found) => found?.match === 'exact');
    return (earlier.resolve(declaration.name) ?? byAlias)?.agent;
  }

  private enrol(name: string, kind: AgentKind): Member | undefined {
    if (this.members.size >= MAX_AGENTS) return undefined;
    const member = { name, kind, aliases: [], description: '', declarations: [], certain: true };
    this.members.set(foldName(name), member);
    return member;
  }

  private introduce(member: Member | undefined, { aliases, description, declaration }: Introduction): void {
    if (!member) return;
    member.declarations.push(declaration);
    member.description ||= description;
    for (const alias of [declaration.name, ...aliases]) this.addAlias(member, alias);
  }

  private addAlias(member: Member, alias: string): void {
    const isNew = !this.members.has(foldName(alias)) && !member.aliases.includes(alias);
    if (isNew && member.aliases.length < MOST_ALIASES) member.aliases.push(alias);
  }
}
