import { markAround, spanIn, type Inline, type Phrase } from '../../../syntax';
import type { Directory } from '../names/directory';
import { isName, LIKENESS, likenessOf, namesAPerson } from '../names/likeness';
import { EVERYONE, NAME_WORDS, SMALL_WORDS } from '../names/vocabulary';
import { isCapitalised, isUnspaced, wordFrom, wordsOf, type Word } from '../names/words';
import { ANY_END, type End } from './link';
import { LINKING_WORDS, PLACES } from './vocabulary';

/** An end with its place in a phrase's text, its sigil and a trailing "agent" included. */
export interface Found extends End {
  readonly start: number;
  readonly end: number;
  /** It is written as a name is. The bare word "support" is not, even if an agent is called that. */
  readonly distinct: boolean;
}

export interface Known {
  readonly team: Directory;
  /** Those whom a project-role section names. */
  readonly people: Directory;
}

const INSIDE_A_NAME = /^(?:[ _.'/-]?| [&+/] )$/;
const GLUE = /^[-_]$/;
const PART_OF_A_PATH = /^(?:[-_]\w|\.(?!agent\.md|md\b)\w|\/[\w-]*\.\w|\/[a-z][\w-]*\/|\/(?:\s|$))/;
const PROMPT_FILE = /^(?:\.agent)?\.md\b/;
const BETWEEN_NAMES = /^[^\p{L}\p{N}:;.(]{0,4}(?:\([^()]{0,80}\))?[^\p{L}\p{N}:;.()]{0,8}/u;
const SEPARATES = /[,/+&|、·║∥]| {2}/;
const OPENS_A_PLACEHOLDER = /(?:\{\{?|<|\$\{)\s?$/;
const RUNS_ON = /^ (?!and |or )[\w]/;
const ORDINARY_WORD = /^[A-Z]?[a-z]+$/;
const MOST_WORDS_IN_A_NAME = 5;
const MOST_NAMES_IN_A_ROW = 100;

/** Finds the team's names, and what may be names, in one line or cell. */
export class NameFinder {
  readonly text: string;
  readonly words: readonly Word[];
  private readonly phrase: Phrase;

  constructor(
    private readonly inline: Inline,
    private readonly known: Known,
  ) {
    this.phrase = inline.phrase;
    this.text = inline.phrase.text;
    this.words = wordsOf(inline.phrase);
  }

  /** The names in a row from a place in the text: "the Planner, QA or a human". */
  row(from: number, to = this.text.length): Found[] {
    const ends: Found[] = [];
    const limit = wordFrom(this.words, to);
    for (let index = wordFrom(this.words, from); index < limit && ends.length < MOST_NAMES_IN_A_ROW;) {
      const found = this.at(index, limit);
      if (!found) break;
      ends.push(found);
      const gap = BETWEEN_NAMES.exec(this.text.slice(found.end, found.end + 100))?.[0] ?? '';
      index = wordFrom(this.words, found.end + gap.length);
      if (this.words[index]?.start !== found.end + gap.length) break;
      const conjunction = SMALL_WORDS.at(this.words, index, limit);
      if (conjunction?.meaning === 'conjunction') index = conjunction.next;
      else if (!SEPARATES.test(gap.replace(/\(.*\)/, ''))) break;
    }
    return ends;
  }

  /** Every declared agent who is distinctly named in a part of the text. */
  scan(from = 0, to = this.text.length): Found[] {
    const ends: Found[] = [];
    const limit = wordFrom(this.words, to);
    for (let index = wordFrom(this.words, from); index < limit; index += 1) {
      const found = this.declaredAt(index, limit);
      if (!found) continue;
      if (found.distinct && this.words[index - 1]?.key !== 'human') ends.push(found);
      index = wordFrom(this.words, found.end) - 1;
    }
    return ends;
  }

  /** Whether any word stands in a part of the text, brackets aside. */
  hasWords(from: number, to: number): boolean {
    return /[\p{L}\p{N}]/u.test(this.text.slice(from, to).replace(/\([^()]*\)|\[[^[\]]*\]/g, ''));
  }

  private at(first: number, limit: number): Found | undefined {
    const everyone = EVERYONE.at(this.words, first, limit);
    const declared = this.declaredAt(first, limit);
    if (
      everyone &&
      !declared &&
      (everyone.next - first > 1 || this.gapBefore(everyone.next) !== ' ' || everyone.next === limit)
    )
      return { ...ANY_END, ...this.extent(first, everyone.next), distinct: true };
    if (!declared && SMALL_WORDS.ofWord(this.words[first]) === 'summons' && first + 1 < limit)
      return this.afterArticle(first + 1, limit);
    return this.afterArticle(first, limit);
  }

  private afterArticle(first: number, limit: number): Found | undefined {
    const declared = this.declaredAt(first, limit);
    const isArticle =
      SMALL_WORDS.ofWord(this.words[first]) === 'article' && this.gapBefore(first + 1).startsWith(' ');
    if (isArticle && !declared && first + 1 < limit) return this.nameAt(first + 1, limit);
    return this.nameAt(first, limit);
  }

  private nameAt(first: number, limit: number): Found | undefined {
    const next = this.endOfName(first, limit);
    const extent = this.extent(first, next);
    if (OPENS_A_PLACEHOLDER.test(this.text.slice(Math.max(0, extent.start - 3), extent.start)))
      return undefined;
    const declared = this.declaredAt(first, limit);
    if (declared && declared.end >= extent.end) return declared;
    if (PART_OF_A_PATH.test(this.text.slice(extent.end, extent.end + 40))) return declared;

    const name = this.text.slice(extent.start, extent.end);
    const found = { ...extent, name, span: spanIn(this.inline, extent.start, extent.end), distinct: true };
    const resolved = this.known.team.resolve(name);
    if (resolved)
      return { ...found, ...resolved, standing: 'declared', distinct: this.isDistinct(extent, 'loose') };
    const person = this.known.people.resolve(name);
    if (person) return { ...found, ...person, standing: 'person' };
    if (namesAPerson(name)) return { ...found, standing: 'person' };
    const doer = this.known.team.doerOf(name);
    if (doer) return { ...extent, name, agent: doer, standing: 'activity', distinct: false };
    if (
      name.length < 2 ||
      !isName(name) ||
      this.known.team.isAmbiguous(name) ||
      PLACES.of(this.words.slice(first, next))
    )
      return declared;
    const isAddressed = this.text[extent.start - 1] === '@';
    const distinct = isAddressed || isCapitalised(name) || this.isMarked(extent) || /[-_]/.test(name);
    if (
      isAddressed ||
      likenessOf(name) === LIKENESS.sure ||
      (distinct && this.known.team.isMisspelling(name))
    )
      return { ...found, standing: 'unknown', distinct };
    return declared ?? (distinct ? { ...found, standing: 'doubtful' } : undefined);
  }

  private declaredAt(first: number, limit: number): Found | undefined {
    let match = this.known.team.lexicon.at(this.words, first, limit);
    if (!match || (first > 0 && GLUE.test(this.gapBefore(first)))) return undefined;
    for (let index = first + 1; match && index < match.next; index += 1)
      if (!INSIDE_A_NAME.test(this.gapBefore(index)))
        match = this.known.team.lexicon.at(this.words, first, index);
    if (!match) return undefined;
    const extent = this.extent(first, match.next);
    const after = this.text.slice(extent.end, extent.end + 40);
    if (PART_OF_A_PATH.test(after)) return undefined;
    const suffix = NAME_WORDS.at(this.words, match.next, limit);
    const isTitled =
      suffix?.meaning === 'agent' && this.gapBefore(match.next).length < 2 && !PROMPT_FILE.test(after);
    const { agent, match: closeness, partial } = match.meaning;
    // "Design the schema" opens with a verb, whoever has "Design" in their name.
    const isOrdinaryWord =
      partial &&
      RUNS_ON.test(after) &&
      !this.isMarked(extent) &&
      ORDINARY_WORD.test(this.text.slice(extent.start, extent.end)) &&
      likenessOf(this.text.slice(extent.start, extent.end)) < LIKENESS.likely;
    return {
      agent,
      match: closeness,
      standing: 'declared',
      name: this.text.slice(extent.start, extent.end),
      span: spanIn(this.inline, extent.start, extent.end),
      start: extent.start,
      end: isTitled
        ? this.extent(first, suffix.next).end
        : extent.end + (PROMPT_FILE.exec(after)?.[0].length ?? 0),
      distinct: isTitled || (!isOrdinaryWord && this.isDistinct(extent, closeness)),
    };
  }

  /** A name runs on through hyphens, through its bold or code, and through capitalised words. */
  private endOfName(first: number, limit: number): number {
    const { start, end } = this.extent(first, first + 1);
    const opening = this.text.slice(start, end);
    const mark = this.phrase.marks.find((one) => one.start <= start && start < one.end);
    let next = first + 1;
    for (; next < limit && next - first < MOST_WORDS_IN_A_NAME * 2; next += 1) {
      const [gap, word] = [this.gapBefore(next), this.words[next]];
      if (!word || (mark && word.start >= mark.end)) break;
      if (GLUE.test(gap) || (gap === '' && isUnspaced(opening))) continue;
      if (
        gap !== ' ' ||
        next - first >= MOST_WORDS_IN_A_NAME ||
        SMALL_WORDS.ofWord(word) ||
        LINKING_WORDS.ofWord(word)
      )
        break;
      const continues = isCapitalised(opening) && /^[\p{Lu}\d]/u.test(this.text.charAt(word.start));
      const role = NAME_WORDS.ofWord(word);
      if (!continues && role !== 'agent' && role !== 'profession' && role !== 'person') break;
    }
    return next;
  }

  private isDistinct({ start, end }: { start: number; end: number }, match: End['match']): boolean {
    const name = this.text.slice(start, end);
    if (name.length <= 3 && match === 'loose') return name === name.toUpperCase();
    if (isCapitalised(name) || isUnspaced(name) || this.isMarked({ start, end })) return true;
    return (
      /[@$]/.test(this.text.charAt(start - 1)) ||
      (match !== 'loose' && /[-_ ]/.test(name)) ||
      likenessOf(name) >= LIKENESS.likely
    );
  }

  private isMarked({ start, end }: { start: number; end: number }): boolean {
    const mark = markAround(this.phrase, 'code', start, end) ?? markAround(this.phrase, 'strong', start, end);
    return mark !== undefined && mark.start >= start - 1 && mark.end <= end + '.agent.md'.length;
  }

  private extent(first: number, next: number) {
    return { start: this.words[first]?.start ?? 0, end: this.words[next - 1]?.end ?? 0 };
  }

  private gapBefore(index: number): string {
    return this.text.slice(this.words[index - 1]?.end ?? 0, this.words[index]?.start);
  }
}
