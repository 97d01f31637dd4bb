import { memoize, type Phrase } from '../../syntax';
import { enclosing, type Section } from '../../sections';
import { labelOfPhrase } from '../names/label';
import { wordsOf } from '../names/words';
import type { Passage } from '../passages';
import { DIRECTIONS, SECTION_TOPICS } from './vocabulary';

const topicOf = memoize((phrase: Phrase) => {
  const topics = SECTION_TOPICS.meaningsIn(wordsOf(phrase));
  return topics.has('handoffs') ? 'handoffs' : [...topics][0];
});

const topicOfTitle = (section: Section | undefined) =>
  section && !section.namesTheFile && section.lead === undefined ? topicOf(section.line.phrase) : undefined;

/** From its own title or its parent's. */
function topicOfSection(section: Section) {
  if (enclosing(section, 'handoffs')?.namesTheFile === false) return 'handoffs';
  const above = topicOfTitle(section.parent);
  return above === 'handoffs' ? above : (topicOfTitle(section) ?? above);
}

/** Which end of a handoff a field or a column holds. */
export const directionOf = memoize((phrase: Phrase) => DIRECTIONS.of(labelOfPhrase(phrase)?.words ?? []));

/** A section that is a roster too, such as "Agents and handoffs", is not only about them. */
export function isAboutHandoffs(section: Section | undefined): boolean {
  if (section?.covers.includes('roster')) return false;
  return mentionsHandoffs(section);
}

export const mentionsHandoffs = (section: Section | undefined): boolean =>
  section !== undefined && topicOfSection(section) === 'handoffs';

const ONE_ORDER = /(?:flow|pipeline|sequence|order|process|cycle|steps|stages|phases)\W{0,4}$/i;

/** The numbered parts of a "Workflow" are its steps. Those of "Workflows" or "Communication" are not. */
export const tellsAnOrder = ({ title, namesTheFile }: Section): boolean =>
  !namesTheFile && ONE_ORDER.test(title);

/** Its title or its introduction says that it tells the order of work. */
export const isAboutWorkflow = ({ section, parent }: Passage): boolean =>
  (section !== undefined && topicOfSection(section) !== undefined) ||
  (parent?.block.marker === '' && topicOf(parent.block.phrase) !== undefined);
