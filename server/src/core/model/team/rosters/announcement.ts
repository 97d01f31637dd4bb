import { isLine, memoize, type Phrase } from '../../../syntax';
import type { Section } from '../../sections';
import { wordsIn } from '../names/words';
import type { Passage } from '../passages';
import { TITLE_WORDS } from './vocabulary';

/** How plainly a title or an introduction says that agents follow. */
export const ANNOUNCED = { plainly: 3.5, likely: 2, faintly: 1, not: 0 } as const;

const PATH = /agents\.md|[\w.~-]{0,40}\/[\w./-]*\/|\.\w+\//gi;
const MOST_WORDS_IN_A_TITLE = 8;

const topicOf = memoize((phrase: Phrase) => {
  const words = wordsIn(phrase.text.replace(PATH, ''));
  return {
    meanings: TITLE_WORDS.meaningsIn(words),
    isShort: phrase.text.split(' ').length <= MOST_WORDS_IN_A_TITLE,
  };
});

function announcedBy(phrase: Phrase): number {
  const { meanings, isShort } = topicOf(phrase);
  if (meanings.has('roster')) return isShort ? ANNOUNCED.plainly : ANNOUNCED.likely;
  const hasAgents = meanings.has('agents') || (meanings.has('agent') && meanings.has('team'));
  if (meanings.has('other')) return hasAgents && !isShort ? ANNOUNCED.faintly : ANNOUNCED.not;
  if (hasAgents) return isShort ? ANNOUNCED.plainly : ANNOUNCED.likely;
  if (meanings.has('team')) return ANNOUNCED.likely;
  return meanings.has('agent') ? ANNOUNCED.faintly : ANNOUNCED.not;
}

function announcedByTitle(section: Section): number {
  if (section.lead !== undefined) return section.kind === 'roster' ? ANNOUNCED.likely : ANNOUNCED.not;
  const announced = announcedBy(section.line.phrase);
  // Every other file is called "Agents", whatever it holds.
  if (section.namesTheFile) return Math.min(announced, ANNOUNCED.faintly);
  const isConfigured = section.kind === 'roster' && !topicOf(section.line.phrase).meanings.size;
  return isConfigured ? ANNOUNCED.plainly : announced;
}

/** A subsection, such as a group of agents, keeps some of what the title above it announces. */
export function announcedIn(section: Section | undefined): number {
  if (!section) return ANNOUNCED.not;
  const own = announcedByTitle(section);
  if (!section.parent || topicOf(section.line.phrase).meanings.has('other')) return own;
  return Math.max(own, Math.min(announcedByTitle(section.parent), ANNOUNCED.likely) - ANNOUNCED.faintly / 2);
}

/** For a list or a table. A label of its own, such as "Limits:", takes the title's place. */
export function announcedFor({ section, parent, previous }: Passage): number {
  const introduction = parent?.block ?? (isLine(previous) && !previous.marker ? previous : undefined);
  if (!introduction || introduction === section?.line) return announcedIn(section);
  const introduces = introduction.phrase.text.endsWith(':');
  const own = Math.min(announcedBy(introduction.phrase), introduces ? ANNOUNCED.plainly : ANNOUNCED.faintly);
  const takesOver = introduction.marker !== '' || (introduces && topicOf(introduction.phrase).isShort);
  return Math.max(own, takesOver ? Math.min(announcedIn(section), ANNOUNCED.faintly) : announcedIn(section));
}
