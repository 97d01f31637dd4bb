import { memoize, type Inline, type Line, type Phrase } from '../../syntax';
import type { Outline } from '../../sections/outline';
import type { Section } from '../../sections';
import { labelOfPhrase, nameOfPhrase } from '../names/label';
import type { Passage, Passages } from '../passages';
import type { Agent } from '../team';
import { chainsOf } from './chains';
import { NameFinder } from './ends';
import type { Known } from './sightings';
import { LINKING_WORDS } from './vocabulary';

const MOST_WORDS_IN_A_PROHIBITION = 6;

const forbids = memoize((phrase: Phrase): boolean => {
  const label = labelOfPhrase(phrase);
  if (!label || label.rest.text || label.words.length > MOST_WORDS_IN_A_PROHIBITION) return false;
  return LINKING_WORDS.meaningsIn(label.words).has('negation');
});

/** Equal for two teams in which every name resolves alike. It is short, as each line compares it with its own. */
function fingerprintOf({ team, people }: Known): string {
  const names = [team, people]
    .map(({ agents }) => agents.map(({ name, aliases }) => [name, ...aliases].join('\t')).join('\n'))
    .join('\r');
  let [first, second] = [0, 0];
  for (let index = 0; index < names.length; index += 1) {
    first = Math.imul(first ^ names.charCodeAt(index), 0x01000193);
    second = (Math.imul(second, 31) + names.charCodeAt(index)) | 0;
  }
  return `${first} ${second}`;
}

/** What the readers of handoffs work from: the file, who is in its team, and whose part each passage is. */
export class Scene {
  private readonly entries = new Map<number, Agent>();
  private readonly fingerprint: string;
  private readonly leader: Agent | undefined;

  constructor(
    readonly outline: Outline,
    readonly passages: Passages,
    readonly known: Known,
  ) {
    this.leader = known.team.agents.find(({ kind }) => kind === 'orchestrator');
    this.fingerprint = fingerprintOf(known);
    for (const agent of known.team.agents) {
      for (const { path, entry, notation } of agent.declarations)
        if (path === outline.path && notation !== 'inline') this.entries.set(entry.start, agent);
    }
  }

  names(inline: Inline): NameFinder {
    return new NameFinder(inline, this.known, this.fingerprint);
  }

  /** The agent whose entry starts at a place in the file. */
  declaredAt(offset: number): Agent | undefined {
    return this.entries.get(offset);
  }

  /** The agent whose entry or section a passage stands in, and who is the subject of what it says. */
  ownerOf(passage: Passage): Agent | undefined {
    for (let item: Passage | undefined = passage; item; item = item.parent) {
      const { block } = item;
      const owner = block.kind === 'line' && (this.entries.get(block.span.start) ?? this.labelledBy(block));
      if (owner) return owner;
    }
    for (let section = passage.section; section; section = section.parent) {
      const owner = this.ownerOfSection(section);
      if (owner) return owner;
    }
    return undefined;
  }

  /** It stands under "Never:" or the like, so it tells what must not happen. */
  isForbidden({ parent, section }: Passage): boolean {
    if (section?.covers.includes('prohibitions')) return true;
    return [parent?.block, section?.line].some((line) => line && forbids(line.phrase));
  }

  /** The same for the items of one list. */
  listOf({ parent, section }: Passage): number {
    return (parent?.block ?? section?.line)?.span.start ?? 0;
  }

  /** "Planner: …" gives a line to the Planner. "→ Planner: …" does not. */
  private labelledBy(line: Line): Agent | undefined {
    const { phrase } = line;
    const naming =
      labelOfPhrase(phrase)?.setOff && chainsOf(phrase)[0]?.arrows[0]?.start !== 0
        ? nameOfPhrase(phrase)
        : undefined;
    const [found] = naming ? this.names(line).row(naming.start, naming.end) : [];
    const isWhole = found?.standing === 'declared' && found.end === naming?.end;
    return isWhole && (found.match !== 'loose' || naming.score > 0) ? found.agent : undefined;
  }

  /** A title that opens with one agent's name, such as "Reviewer checklist", gives the section to that agent. */
  private readonly ownerOfSection = memoize((section: Section): Agent | undefined => {
    const declared = this.entries.get(section.span.start);
    const label = labelOfPhrase(section.line.phrase);
    if (declared || !label || section.namesTheFile || section.lead !== undefined) return declared;
    const [named, another] = this.names(section.line).scan(0, label.end);
    if (named && !another && named.start <= label.start + 'The '.length)
      return named.match === 'loose' && named.end < label.end ? undefined : named.agent;
    return section.kind === 'supervisor' ? this.leader : undefined;
  });
}
