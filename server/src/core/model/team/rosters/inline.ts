import { memoize, type Phrase } from '../../../syntax';
import { bareName, excerptOf, labelOfPhrase, type Naming } from '../names/label';
import { isName, likenessOf } from '../names/likeness';
import { LONGEST_LINE } from '../names/words';
import { ANNOUNCED } from './announcement';
import { entryOf, type Candidate, type RosterReader } from './candidate';
import { TITLE_WORDS } from './vocabulary';

const ITEM = /(?:^|[,·、|;] ?(?:and |or )?| and | or )((?:(?! and | or )[^,·、|;()])+)(?:\([^()]*\) ?)?/g;
const MOST_WORDS_IN_THE_LABEL = 5;

/** The names in "A, B (remark) and C". Nothing unless all of them are names. */
export function enumeratedNames(text: string, from: number): Naming[] {
  if (text.length > LONGEST_LINE) return [];
  const names = [];
  for (const { 0: item, 1: written = '', index } of text.slice(from).replace(/\.$/, '').matchAll(ITEM)) {
    const start = from + index + item.indexOf(written.trim());
    const name = bareName(excerptOf(text, start, start + written.trim().length));
    if (!isName(name.text)) return [];
    names.push({ ...name, aliases: [], likeness: likenessOf(name.text) });
  }
  return names;
}

const namesAfterLabel = memoize((phrase: Phrase): Naming[] => {
  const label = labelOfPhrase(phrase);
  if (!label?.rest.text || label.words.length > MOST_WORDS_IN_THE_LABEL) return [];
  const meanings = TITLE_WORDS.meaningsIn(label.words);
  const announces = (meanings.has('agents') || meanings.has('roster')) && !meanings.has('other');
  return announces ? enumeratedNames(phrase.text, label.rest.start) : [];
});

/** All the names on one line: "Agents: Planner, Coder, Tester". */
export const inlineRosters: RosterReader = (_, { lines }) =>
  lines
    .filter(({ block }) => namesAfterLabel(block.phrase).length > 1)
    .map(({ block: line, section }): Candidate => {
      const entries = namesAfterLabel(line.phrase).map((naming) => entryOf(line, naming, '', [], line.span));
      return { notation: 'inline', entries, announced: ANNOUNCED.likely, section, incidental: true };
    });
