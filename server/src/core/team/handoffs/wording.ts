import { markAround, type Phrase, type Span } from '../../syntax';
import { NAME_SCORE, nameScore } from '../names/name-score';
import { NAME_WORDS, SMALL_WORDS } from '../names/vocabulary';
import { isCapitalised, isUnspaced, wordsOf, type Word } from '../names/words';
import { LINKING_WORDS } from './vocabulary';

const GLUE = /^[-_]$/;
const GOES_ON_AS_A_PATH = /^(?:[-_]\w|\.(?!agent\.md|md\b)\w|\/[\w-]*\.\w|\/[a-z][\w-]*\/|\/(?:\s|$))/;
const OPENS_A_PLACEHOLDER = /(?:\{\{?|<|\$\{)\s?$/;
const CAPITAL_OR_DIGIT = /^[\p{Lu}\d]/u;
const SIGIL = /[@$]/;
const COMPOUND = /[-_ ]/;
const MOST_WORDS_IN_A_NAME = 5;
const MOST_PARTS_IN_A_NAME = 10;
const LONGEST_ABBREVIATION = 3;
const LOOKAHEAD = 40;

/** How the words of one phrase are written: what stands between them, and which of them stand out. */
export class Wording {
  readonly text: string;
  readonly words: readonly Word[];

  constructor(private readonly phrase: Phrase) {
    this.text = phrase.text;
    this.words = wordsOf(phrase);
  }

  /** From one word up to another. */
  extent(first: number, next: number): Span {
    return { start: this.words[first]?.start ?? 0, end: this.words[next - 1]?.end ?? 0 };
  }

  /** Where a name stands, if it is written from a word on exactly as given. */
  spelling(first: number, name: string): Span | undefined {
    const start = this.words[first]?.start ?? 0;
    return this.text.startsWith(name, start) ? { start, end: start + name.length } : undefined;
  }

  gapBefore(index: number): string {
    return this.text.slice(this.words[index - 1]?.end ?? 0, this.words[index]?.start);
  }

  after({ end }: Span): string {
    return this.text.slice(end, end + LOOKAHEAD);
  }

  isGlued(index: number): boolean {
    return index > 0 && GLUE.test(this.gapBefore(index));
  }

  opensAPath(span: Span): boolean {
    return GOES_ON_AS_A_PATH.test(this.after(span));
  }

  isPlaceholder({ start }: Span): boolean {
    return OPENS_A_PLACEHOLDER.test(this.text.slice(Math.max(0, start - 3), start));
  }

  /** It is in bold or in code by itself. */
  isMarked({ start, end }: Span): boolean {
    const mark = markAround(this.phrase, 'code', start, end) ?? markAround(this.phrase, 'strong', start, end);
    return mark !== undefined && mark.start >= start - 1 && mark.end <= end + '.agent.md'.length;
  }

  /** It is written as a name is. The bare word "support" is not, even if an agent is called that. */
  isDistinct(span: Span, isLoose: boolean): boolean {
    const name = this.text.slice(span.start, span.end);
    if (SIGIL.test(this.text.charAt(span.start - 1)) || isUnspaced(name)) return true;
    if (isLoose && name.length <= LONGEST_ABBREVIATION) return name === name.toUpperCase();
    if (isCapitalised(name) || this.isMarked(span) || (!isLoose && COMPOUND.test(name))) return true;
    return nameScore(name) >= NAME_SCORE.doer;
  }

  /** A name runs on through hyphens and capitalised words, as far as its bold or code goes. */
  endOfName(first: number, limit: number): number {
    const { start, end } = this.extent(first, first + 1);
    const opening = this.text.slice(start, end);
    const mark = this.phrase.marks.find((one) => one.start <= start && start < one.end);
    let next = first + 1;
    for (; next < limit && next - first < MOST_PARTS_IN_A_NAME; next += 1) {
      const [gap, word] = [this.gapBefore(next), this.words[next]];
      if (!word || (mark && word.start >= mark.end)) break;
      if (GLUE.test(gap) || (gap === '' && isUnspaced(opening))) continue;
      if (gap !== ' ' || next - first >= MOST_WORDS_IN_A_NAME) break;
      if (SMALL_WORDS.ofWord(word) ?? LINKING_WORDS.ofWord(word)) break;
      const continues = isCapitalised(opening) && CAPITAL_OR_DIGIT.test(this.text.charAt(word.start));
      const role = NAME_WORDS.ofWord(word);
      if (!continues && role !== 'agent' && role !== 'profession' && role !== 'person') break;
    }
    return next;
  }
}
