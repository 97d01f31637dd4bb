import { memoize, shift, type Line, type Phrase } from '../syntax';
import { labelOfPhrase } from './names/label';
import { LONGEST_LINE } from './names/words';

const ENDS_A_THOUGHT = /[.!?:。→>]$/;
const LEFT_OPEN = /(?:,|\b(?:to|the|and|or|by|from|then))$/;
const FULL_STOP = /\.(?: |$)/;
const GOES_ON = /^(?:to|and|or|then|who|which) /;
const LOWER_CASE = /^[a-z]/;
/** Nobody wraps text at fewer columns than this. */
const SHORTEST_WRAPPED_LINE = 60;

const opensAField = (phrase: Phrase) => {
  const label = labelOfPhrase(phrase);
  return label !== undefined && label.words.length < 5 && phrase.text[label.end] === ':';
};

/** Whether a line goes on with the sentence of the line before, rather than being a statement of its own. */
export function wrapsFrom(before: Line, line: Line): boolean {
  const { text } = before.phrase;
  if (!line.continues || ENDS_A_THOUGHT.test(text.slice(-1))) return false;
  if (LEFT_OPEN.test(text.slice(-5)) || GOES_ON.test(line.phrase.text)) return true;
  const isCutShort = before.span.end - before.span.start >= SHORTEST_WRAPPED_LINE;
  // Statements that each have a line to themselves show at most one of these.
  const signs = [isCutShort, LOWER_CASE.test(line.phrase.text), FULL_STOP.test(line.phrase.text)];
  return signs.filter(Boolean).length > 1 && !opensAField(line.phrase);
}

function joinPhrases([first, ...rest]: readonly [Line, ...Line[]]): Phrase {
  let { text } = first.phrase;
  const [marks, pieces] = [[...first.phrase.marks], [...first.phrase.pieces]];
  for (const { phrase, offset } of rest) {
    const lineBreak = pieces.at(-1)?.end ?? 0;
    pieces.push({ index: text.length, start: lineBreak, end: lineBreak + 1 });
    const start = text.length + 1;
    for (const mark of phrase.marks) marks.push({ kind: mark.kind, ...shift(mark, start) });
    for (const piece of phrase.pieces)
      pieces.push({ index: piece.index + start, ...shift(piece, offset - first.offset) });
    text += ` ${phrase.text}`;
  }
  return { text, marks, pieces };
}

/** The lines of a paragraph are parsed together, so the first one's phrase lives exactly as long as they all do. */
const joinedFrom = memoize<Phrase, Map<number, Phrase>>(() => new Map());

/** Wrapped lines as the one line that a reader sees. */
export function unwrap(lines: readonly [Line, ...Line[]]): Line {
  const [first] = lines;
  const known = joinedFrom(first.phrase);
  const phrase = known.get(lines.length) ?? joinPhrases(lines);
  known.set(lines.length, phrase);
  return { ...first, phrase, span: { start: first.span.start, end: (lines.at(-1) ?? first).span.end } };
}

/** A longer run is cut, since sentences are not read in a line that is too long. */
export const hasRoom = (first: Line, line: Line): boolean => line.span.end - first.span.start < LONGEST_LINE;
