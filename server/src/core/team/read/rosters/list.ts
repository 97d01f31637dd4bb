import { isNumbered, type Line } from '../../../syntax';
import { directionOf, isAboutHandoffs, isAboutWorkflow } from '../../handoffs/topics';
import { labelOfPhrase, nameOfPhrase, restAfter } from '../../names/label';
import { NAME_SCORE } from '../../names/name-score';
import { extentOf, isLinePassage, type List, type Passage } from '../../passages';
import { ANNOUNCED, announcedFor } from './announcement';
import { entryOf, type Candidate, type Entry, type RosterReader } from './candidate';
import { jointNames, withCompanions } from './companions';

const RUNS_ON = /^ [a-z]/;
const POINTS_ON = /→|➜|[-=]>/;

/** "Small steps" labels a rule. A name would be "Small Steps". */
const SENTENCE_CASE = / \p{Ll}{4,}/u;

function readItem(item: Passage<Line>): Entry | undefined {
  const { block: line } = item;
  const naming = nameOfPhrase(line.phrase);
  if (!naming) return undefined;
  if (naming.score <= NAME_SCORE.neutral && SENTENCE_CASE.test(naming.text)) return undefined;
  const isSetOff = labelOfPhrase(line.phrase)?.setOff;
  // A few words alone on a line are more often a remark than a name.
  const isBare = !isSetOff && (!line.marker || naming.text.includes(' '));
  if (isBare && naming.score < (item.children.length && line.marker ? NAME_SCORE.neutral : NAME_SCORE.doer))
    return undefined;
  const saysNothing = !labelOfPhrase(line.phrase)?.rest.text && !item.children.length;
  if (!line.marker && saysNothing) return undefined;
  const body = item.children.filter(isLinePassage).map(({ block }) => block);
  const last = jointNames(line.phrase).at(-1);
  const rest = last ? restAfter(line.phrase.text, last.end) : naming.rest;
  return entryOf(line, naming, rest.text, body, extentOf(item));
}

const isASentence = ({ block: { phrase } }: Passage<Line>) =>
  RUNS_ON.test(phrase.text.slice(labelOfPhrase(phrase)?.end)) && !jointNames(phrase).length;

/** A list may say several things of one agent: "`qa` owns the tests", "`qa` must not merge". */
function entriesOf(items: List): Entry[] {
  const named = new Set<string>();
  const listed = items.flatMap((item) => {
    const entry = readItem(item);
    if (!entry || (named.has(entry.name) && isASentence(item))) return [];
    named.add(entry.name);
    return { inline: item.block, entry };
  });
  return withCompanions(listed);
}

/** Nearly every list fails this quick look. */
function hasASign(items: List): boolean {
  const score = items.reduce(
    (most, { block }) => Math.max(most, nameOfPhrase(block.phrase)?.score ?? -1),
    -1,
  );
  return (
    score >= NAME_SCORE.doer || (score >= NAME_SCORE.other && announcedFor(items[0]) >= ANNOUNCED.faintly)
  );
}

function readList(items: List): Candidate[] {
  const [first] = items;
  const entries = entriesOf(items);
  if (!entries.length || (first.block.marker && entries.length * 2 < items.length)) return [];
  const introduction = (first.parent?.block ?? first.section?.line)?.phrase;
  if (introduction && directionOf(introduction)) return [];
  const pointsOn = ({ block: { phrase } }: Passage<Line>) =>
    POINTS_ON.test(phrase.text.split(':', 1)[0] ?? '');
  // "Planner → Coder" uses two names, and declares neither.
  const names = new Set(entries.map(({ name }) => name));
  const pointsAtAnother = (item: Passage<Line>) =>
    pointsOn(item) && names.has(nameOfPhrase(item.block.phrase)?.rest.text.split(':', 1)[0] ?? '');
  if (items.some(isAboutHandoffs(first.section) ? pointsOn : pointsAtAnother)) return [];
  const announced = announcedFor(first);
  const incidental =
    (announced < ANNOUNCED.likely && items.filter(isASentence).length * 2 > items.length) ||
    isAboutHandoffs(first.section) ||
    items.some(pointsOn) ||
    (isNumbered(first.block) && isAboutWorkflow(first));
  return [{ notation: 'list', entries, announced, section: first.section, incidental }];
}

/** Bullets, numbers or lines that each open with a name: `- **Planner**: plans the work`. */
export const listRosters: RosterReader = (_, { lists }) => lists.filter(hasASign).flatMap(readList);
