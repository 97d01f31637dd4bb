import { memoize, type Inline, type Phrase } from '../../../syntax';
import type { Outline } from '../../outline';
import type { Section } from '../../sections';
import { labelOfPhrase, nameOfPhrase } from '../names/label';
import type { Passage, Passages } from '../passages';
import type { Agent } from '../team';
import { chainsOf } from './chains';
import { NameFinder, type Known } from './ends';
import { LINKING_WORDS } from './vocabulary';

const MOST_WORDS_IN_A_PROHIBITION = 6;

const forbids = memoize((phrase: Phrase): boolean => {
  const label = labelOfPhrase(phrase);
  if (!label || label.rest.text || label.words.length > MOST_WORDS_IN_A_PROHIBITION) return false;
  return LINKING_WORDS.meaningsIn(label.words).has('negation');
});

/** What the readers of handoffs work from: the file, who is in its team, and whose part each passage is. */
export class Scene {
  private readonly entries = new Map<number, Agent>();

  constructor(
    readonly outline: Outline,
    readonly passages: Passages,
    readonly known: Known,
  ) {
    for (const agent of known.team.agents) {
      for (const { path, entry, notation } of agent.declarations)
        if (path === outline.path && notation !== 'inline') this.entries.set(entry.start, agent);
    }
  }

  names(inline: Inline): NameFinder {
    return new NameFinder(inline, this.known);
  }

  /** The agent whose entry or section a passage stands in, and who is the subject of what it says. */
  ownerOf(passage: Passage): Agent | undefined {
    for (let item: Passage | undefined = passage; item; item = item.parent) {
      const { block } = item;
      const owner =
        block.kind === 'line' && (this.entries.get(block.span.start) ?? this.labelledBy(block.phrase));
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

  /** It is an entry of a roster. */
  declares({ block }: Passage): boolean {
    return this.entries.has(block.span.start);
  }

  /** The same for the items of one list. */
  listOf({ parent, section }: Passage): number {
    return (parent?.block ?? section?.line)?.span.start ?? 0;
  }

  private labelledBy(phrase: Phrase): Agent | undefined {
    const naming =
      labelOfPhrase(phrase)?.setOff && chainsOf(phrase)[0]?.arrows[0]?.start !== 0
        ? nameOfPhrase(phrase)
        : undefined;
    const found = naming && this.known.team.resolve(naming.text);
    return found && (found.match !== 'loose' || naming.likeness > 0) ? found.agent : undefined;
  }

  private readonly ownerOfSection = memoize((section: Section): Agent | undefined => {
    const declared = this.entries.get(section.span.start);
    if (declared || section.namesTheFile || section.lead !== undefined) return declared;
    const [named, another] = this.names(section.line).scan();
    const opensTheTitle =
      named && named.start <= (labelOfPhrase(section.line.phrase)?.start ?? 0) + 'The '.length;
    if (
      opensTheTitle &&
      (!another ||
        another.agent === named.agent ||
        another.start > (labelOfPhrase(section.line.phrase)?.end ?? 0))
    )
      return named.match === 'loose' && named.end < section.title.length ? undefined : named.agent;
    return section.kind === 'supervisor' ? this.known.team.resolve('Orchestrator')?.agent : undefined;
  });
}
