import { sectionAt } from '../sections';
import type { FileSnapshot } from './snapshot';

interface Known extends Pick<FileSnapshot['inputs'], 'text' | 'config' | 'customAgents'> {
  readonly inherited: number;
  readonly facts: string;
  readonly version: number;
}

/** Numbers what each file hands down to those below it. An edit that only moves its team keeps the number. */
export class TeamVersions {
  private readonly known = new Map<string, Known>();
  private count = 0;

  /** The version of the team that a file inherits. */
  inheritedBy({ inputs: { parent } }: FileSnapshot): number {
    if (!parent) return 0;
    const { text, config, customAgents } = parent.inputs;
    const inherited = this.inheritedBy(parent);
    const known = this.known.get(parent.path);
    const isAmidTheSame = known?.inherited === inherited && known.customAgents === customAgents;
    if (isAmidTheSame && known.text === text && known.config === config) return known.version;
    const facts = factsOf(parent);
    const version = isAmidTheSame && known.facts === facts ? known.version : ++this.count;
    this.known.set(parent.path, { text, config, customAgents, inherited, facts, version });
    return version;
  }
}

/** These hold offsets, or objects that do. */
const POSITIONS = new Set(['span', 'entry', 'roster', 'list', 'sender', 'receiver']);

/** What a file itself says of its team, without positions. */
function factsOf({ path, team, sections }: FileSnapshot): string {
  const agents = team.agents.filter(
    ({ declarations }) => !declarations.length || declarations.some((one) => one.path === path),
  );
  const handoffs = team.handoffs
    .filter((handoff) => handoff.path === path)
    .map((handoff) => [handoff, !handoff.sender, sectionAt(sections, handoff.span.start)?.title]);
  return JSON.stringify([agents, handoffs], (key, value: unknown) =>
    POSITIONS.has(key) ? undefined : value,
  );
}
