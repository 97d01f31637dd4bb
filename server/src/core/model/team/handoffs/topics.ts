import { memoize, type Phrase } from '../../../syntax';
import { enclosing, type Section } from '../../sections';
import { labelOfPhrase } from '../names/label';
import { wordsOf } from '../names/words';
import type { Passage } from '../passages';
import { DIRECTIONS, SECTION_TOPICS } from './vocabulary';

const topicsOf = memoize((phrase: Phrase) => SECTION_TOPICS.meaningsIn(wordsOf(phrase)));

const nearTitlesOf = (section: Section | undefined): Phrase[] =>
  [section, section?.parent].flatMap((one) =>
    one && !one.namesTheFile && one.lead === undefined ? one.line.phrase : [],
  );

/** Which end of a handoff a field or a column holds. */
export const directionOf = memoize((phrase: Phrase) => DIRECTIONS.of(labelOfPhrase(phrase)?.words ?? []));

/** A section that is a roster too, such as "Agents and handoffs", is not only about them. */
export function isAboutHandoffs(section: Section | undefined): boolean {
  if (section?.covers.includes('roster')) return false;
  return mentionsHandoffs(section);
}

export const mentionsHandoffs = (section: Section | undefined): boolean =>
  enclosing(section, 'handoffs')?.namesTheFile === false ||
  nearTitlesOf(section).some((title) => topicsOf(title).has('handoffs'));

/** Its title or its introduction says that it tells the order of work. */
export function isAboutWorkflow({ section, parent }: Passage): boolean {
  const titles = [...nearTitlesOf(section), ...(parent && !parent.block.marker ? [parent.block.phrase] : [])];
  return mentionsHandoffs(section) || titles.some((title) => topicsOf(title).size > 0);
}
