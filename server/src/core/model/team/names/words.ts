import { lastAtOrBefore, memoize, type Phrase, type Span } from '../../../syntax';

/** The span indexes the text that the word was taken from. */
export interface Word extends Span {
  readonly key: string;
}

/** Scripts that join words and particles without spaces. Each of their characters counts as a word. */
const UNSPACED = '\\u3041-\\u30fa\\u30fc\\u3400-\\u9fff\\uac00-\\ud7af';
const WORD = new RegExp(
  `[${UNSPACED}]|(?:[^\\P{L}${UNSPACED}]|\\d)(?:[^\\P{L}${UNSPACED}]|[\\d\\u0300-\\u036f\\u0900-\\u0e7f])*`,
  'gu',
);
const HAS_UNSPACED = new RegExp(`[${UNSPACED}]`);
const ASCII_WORD = /[a-z\d]+/gi;
const NOT_ASCII = /[^ -~]/;
const ACCENT = /[\u0300-\u036f]/g;
const HUMP = /(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=[a-zA-Z]{2})(?=\d)/g;
const CAPITAL_FIRST = /^\p{Lu}/u;

const keyOf = (word: string) =>
  NOT_ASCII.test(word)
    ? word.toLowerCase().normalize('NFD').replace(ACCENT, '').normalize('NFC')
    : word.toLowerCase();

export function wordsIn(text: string): Word[] {
  const pattern = NOT_ASCII.test(text) ? WORD : ASCII_WORD;
  const words: Word[] = [];
  pattern.lastIndex = 0;
  for (let word = pattern.exec(text); word; word = pattern.exec(text))
    words.push({ key: keyOf(word[0]), start: word.index, end: pattern.lastIndex });
  return words;
}

/** A line that is longer is data, not a statement about a team. Leaving it out keeps the readers linear. */
export const LONGEST_LINE = 2500;

export const wordsOf = memoize((phrase: Phrase): readonly Word[] => wordsIn(phrase.text));

export const joinKeys = (words: readonly Word[]): string => words.reduce((all, { key }) => all + key, '');

/** Equal for names that differ only in case, accents and separators: `tech-lead` and Tech Lead. */
export const foldName = (name: string): string => joinKeys(wordsIn(name));

/** The words of a name, with `CacheManager` as two. Only their keys are meaningful. */
export const partsOf = (name: string): Word[] => wordsIn(name.replace(HUMP, ' '));

export const isUnspaced = (text: string): boolean => HAS_UNSPACED.test(text);

export const isCapitalised = (text: string): boolean => CAPITAL_FIRST.test(text);

/** The index of the first word that starts at or after a place in the text. */
export function wordFrom(words: readonly Span[], index: number): number {
  return lastAtOrBefore(words, index - 1, (word) => word.start) + 1;
}
