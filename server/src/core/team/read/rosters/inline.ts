import { memoize, type Phrase } from '../../../syntax';
import { bareName, excerptOf, labelOfPhrase, type Naming } from '../../names/label';
import { isName, nameScore } from '../../names/name-score';
import { LONGEST_LINE } from '../../names/words';
import { ANNOUNCED, announcedFor } from './announcement';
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
    names.push({ ...name, aliases: [], score: nameScore(name.text) });
  }
  return names;
}

function namesAfterLabel(phrase: Phrase): Naming[] {
  const label = labelOfPhrase(phrase);
  if (!label?.rest.text || label.words.length > MOST_WORDS_IN_THE_LABEL) return [];
  const meanings = TITLE_WORDS.meaningsIn(label.words);
  const announces = (meanings.has('agents') || meanings.has('roster')) && !meanings.has('other');
  return announces ? enumeratedNames(phrase.text, label.rest.start) : [];
}

/** Nothing but names, each in bold or in code. */
const markedNames = memoize(({ text, marks }: Phrase): Naming[] => {
  const [first, second] = marks;
  const names = first?.start === 0 && second && text[first.end] === ',' ? enumeratedNames(text, 0) : [];
  return names.length === marks.length ? names : [];
});

const namesIn = memoize((phrase: Phrase) =>
  markedNames(phrase).length ? markedNames(phrase) : namesAfterLabel(phrase),
);

/** All the names on one line: "Agents: Planner, Coder, Tester". */
export const inlineRosters: RosterReader = (_, { lines }) =>
  lines
    .filter(({ block }) => namesIn(block.phrase).length > 1)
    .flatMap((passage): Candidate[] => {
      const { block: line, section } = passage;
      const entries = namesIn(line.phrase).map((naming) => entryOf(line, naming, '', [], line.span));
      const isLabelled = !markedNames(line.phrase).length;
      const announced = isLabelled ? ANNOUNCED.likely : announcedFor(passage);
      return announced > ANNOUNCED.faintly
        ? [{ notation: 'inline', entries, announced, section, incidental: isLabelled }]
        : [];
    });
