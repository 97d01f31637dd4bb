import { isLine, memoize, type Phrase } from '../../../syntax';
import type { Section } from '../../../sections';
import { isUnspaced, wordsIn } from '../../names/words';
import type { Passage } from '../../passages';
import { TITLE_WORDS } from './vocabulary';

/** How plainly a title or an introduction says that agents follow. */
export const ANNOUNCED = { plainly: 3.5, likely: 2, faintly: 1, not: 0 } as const;

const PATH_OR_ASIDE = /\([^()]*\)|(?<![\w./~-])[\w./~-]*(?:\.\w|\/[\w.-]*\/)[\w./~-]*/g;
const MOST_WORDS_IN_A_TITLE = 8;
const MOST_WORDS_AFTER_THE_SUBJECT = 2;

const topicOf = memoize((phrase: Phrase) => {
  const text = phrase.text.replace(PATH_OR_ASIDE, (part) =>
    part.includes('.') || part.includes('/') ? '' : part,
  );
  const words = wordsIn(text);
  const matches = TITLE_WORDS.all(words);
  const lastAgents = matches.findLast(({ meaning }) => meaning !== 'other');
  const after = text.slice(words[(lastAgents?.next ?? 0) - 1]?.end).replace(PATH_OR_ASIDE, '');
  return {
    meanings: new Set(matches.map(({ meaning }) => meaning)),
    isShort: text.split(' ').length <= MOST_WORDS_IN_A_TITLE,
    // "Core agents" is about agents. "Agents must take care with these" only begins with them.
    endsInSubject: wordsIn(after).length <= MOST_WORDS_AFTER_THE_SUBJECT * (isUnspaced(after) ? 2 : 1),
  };
});

const announcedBy = memoize((phrase: Phrase): number => {
  const { meanings, isShort, endsInSubject } = topicOf(phrase);
  if (meanings.has('roster')) return isShort ? ANNOUNCED.plainly : ANNOUNCED.likely;
  const hasAgents = meanings.has('agents') || (meanings.has('agent') && meanings.has('team'));
  if (meanings.has('other')) return hasAgents && !isShort ? ANNOUNCED.faintly : ANNOUNCED.not;
  if (hasAgents && !endsInSubject) return (ANNOUNCED.likely + ANNOUNCED.faintly) / 2;
  if (hasAgents) return isShort ? ANNOUNCED.plainly : ANNOUNCED.likely;
  if (meanings.has('team')) return ANNOUNCED.likely;
  return meanings.has('agent') ? ANNOUNCED.faintly : ANNOUNCED.not;
});

function announcedByTitle(section: Section): number {
  if (section.kind === 'project-role') return ANNOUNCED.not;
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
