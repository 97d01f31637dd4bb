import { memoize, type Phrase } from '../../../syntax';
import { enclosing, type Section } from '../../sections';
import { labelOfPhrase } from '../names/label';
import { wordsOf } from '../names/words';
import type { Passage } from '../passages';
import { DIRECTIONS, SECTION_TOPICS } from './vocabulary';

const topicsOf = memoize((phrase: Phrase) => SECTION_TOPICS.meaningsIn(wordsOf(phrase)));

/** From its own title or its parent's. */
const topicOfSection = memoize((section: Section) => {
  if (enclosing(section, 'handoffs')?.namesTheFile === false) return 'handoffs';
  const topics = [section, section.parent].flatMap((one) =>
    one && !one.namesTheFile && one.lead === undefined ? [...topicsOf(one.line.phrase)] : [],
  );
  return topics.includes('handoffs') ? 'handoffs' : topics[0];
});

/** Which end of a handoff a field or a column holds. */
export const directionOf = memoize((phrase: Phrase) => DIRECTIONS.of(labelOfPhrase(phrase)?.words ?? []));

/** A section that is a roster too, such as "Agents and handoffs", is not only about them. */
export function isAboutHandoffs(section: Section | undefined): boolean {
  if (section?.covers.includes('roster')) return false;
  return mentionsHandoffs(section);
}

export const mentionsHandoffs = (section: Section | undefined): boolean =>
  section !== undefined && topicOfSection(section) === 'handoffs';

/** Its title or its introduction says that it tells the order of work. */
export const isAboutWorkflow = ({ section, parent }: Passage): boolean =>
  (section !== undefined && topicOfSection(section) !== undefined) ||
  (parent?.block.marker === '' && topicsOf(parent.block.phrase).size > 0);
