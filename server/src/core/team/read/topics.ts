/** What a title or a label says that the text under it is about. */
import type { SectionText, SectionTitle } from '../../sections';
import type { LogicalLine, Phrase } from '../../syntax';
import { DIRECTIONS, SECTION_TOPICS } from '../handoffs/vocabulary';
import { labelOfPhrase } from '../names/label';
import { wordsIn } from '../names/words';

const topicsOf = ({ text }: Phrase) => [...SECTION_TOPICS.meaningsIn(wordsIn(text))];

const topicsOfTitle = (title: SectionTitle | undefined) =>
  title && !title.namesTheFile && title.lead === undefined ? topicsOf(title.line.phrase) : [];

/** From its own title and the one above. */
function topicsOfSection({ title, parents }: SectionText) {
  const isInHandoffs = [title, ...parents].some(
    (one) => one?.covers.includes('handoffs') && !one.namesTheFile,
  );
  return isInHandoffs ? ['handoffs'] : [title, parents[0]].flatMap(topicsOfTitle);
}

/** Which end of a handoff a field or a column holds. */
export const directionOf = (phrase: Phrase) => DIRECTIONS.of(labelOfPhrase(phrase)?.words ?? []);

/** False for a section that is a roster too, such as "Agents and handoffs". */
export const isAboutHandoffs = (section: SectionText): boolean =>
  !section.title?.covers.includes('roster') && topicsOfSection(section).includes('handoffs');

/** True if a line's title, or the sentence that introduces it, says that it tells the order of work. */
export const isAboutWorkflow = (section: SectionText, { parent }: LogicalLine): boolean =>
  topicsOfSection(section).length > 0 ||
  (parent?.block.marker === '' && topicsOf(parent.block.phrase).length > 0);
