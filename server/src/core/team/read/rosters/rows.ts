import { memoize, type Phrase, type Row, type Table } from '../../../syntax';
import { labelOfPhrase } from '../../names/label';
import { NAME_SCORE, nameScore } from '../../names/name-score';
import { wordsIn } from '../../names/words';
import { NOT_AGENTS } from './vocabulary';

const meaningOf = memoize((phrase: Phrase) => {
  const label = labelOfPhrase(phrase);
  if (label && NOT_AGENTS.of(label.words) === 'filler') return 'filler';
  return label?.asides.some((aside) => NOT_AGENTS.of(wordsIn(aside)) === 'thing') ? 'thing' : undefined;
});

const soundsLikeAJob = memoize((phrase: Phrase) => nameScore(phrase.text) === NAME_SCORE.job);

/** Without the rows that title a group, add up the others, keep a place free, or say that they are something else. */
export function agentRowsOf({ rows }: Table, column: number): Row[] {
  const isBare = ({ cells }: Row) => cells.every(({ phrase }, index) => index === column || !phrase.text);
  const isAThing = ({ cells: { [column]: cell } }: Row) => cell && meaningOf(cell.phrase) === 'thing';
  // What most rows have in common sets none of them apart.
  const [areBare, areThings] = [isBare, isAThing].map((test) => rows.filter(test).length * 2 > rows.length);
  return rows.filter((row) => {
    const phrase = row.cells[column]?.phrase;
    if (!phrase || meaningOf(phrase) === 'filler' || (!areThings && isAThing(row))) return false;
    return areBare === true || !isBare(row) || soundsLikeAJob(phrase);
  });
}
