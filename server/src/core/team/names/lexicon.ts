import { joinKeys, wordsIn, type Word } from './words';

export interface Match<Meaning> {
  readonly meaning: Meaning;
  /** The index of its first word, and of the word after its last. */
  readonly first: number;
  readonly next: number;
}

const ENDINGS = /^(.*?)\((.*?)\)(.*)$/;

function formsOf(term: string): string[] {
  const [, before, endings, after] = ENDINGS.exec(term) ?? [];
  return endings ? endings.split('|').flatMap((ending) => formsOf(`${before}${ending}${after}`)) : [term];
}

/** Terms of one or more words, each with a meaning. A look-up costs the same however many there are. */
export class Lexicon<Meaning> {
  private readonly meanings = new Map<string, Meaning>();
  private readonly beginnings = new Set<string>();

  /** The first meaning that a term is given stays. */
  add(words: readonly Word[], meaning: Meaning): void {
    let key = '';
    for (const word of words) this.beginnings.add((key += word.key));
    if (key && !this.meanings.has(key)) this.meanings.set(key, meaning);
  }

  get(key: string): Meaning | undefined {
    return this.meanings.get(key);
  }

  /** The longest term that starts at a word. */
  at(words: readonly Word[], first: number, limit = words.length): Match<Meaning> | undefined {
    let match;
    let key = '';
    for (let index = first; index < limit; index += 1) {
      key += words[index]?.key ?? '';
      if (!this.beginnings.has(key)) break;
      const meaning = this.meanings.get(key);
      if (meaning !== undefined) match = { meaning, first, next: index + 1 };
    }
    return match;
  }

  all(words: readonly Word[], first = 0, limit = words.length): Match<Meaning>[] {
    const matches = [];
    for (let index = first; index < limit;) {
      const match = this.at(words, index, limit);
      if (match) matches.push(match);
      index = match?.next ?? index + 1;
    }
    return matches;
  }
}

const OTHER_SCRIPT = /[^ -\u024f\s]/;
const LAST_LATIN_LETTER = 0x24f;

/**
 * A table of words: for each meaning, its terms between commas, in which `pass(|es|ed)` stands for three.
 * It is indexed on first use, and in other scripts only once a word needs them, as most files never do.
 */
export class Vocabulary<Meaning extends string> {
  private latin: Lexicon<Meaning> | undefined;
  private whole: Lexicon<Meaning> | undefined;

  constructor(private readonly table: Readonly<Record<Meaning, string>>) {}

  /** The meaning of these words as one term. */
  of(words: readonly Word[]): Meaning | undefined {
    return this.lexiconFor(words).get(joinKeys(words));
  }

  ofWord(word: Word | undefined): Meaning | undefined {
    return word && this.of([word]);
  }

  at(words: readonly Word[], first: number, limit?: number): Match<Meaning> | undefined {
    return this.lexiconFor(words, first, first + 2).at(words, first, limit);
  }

  all(words: readonly Word[], first?: number, limit?: number): Match<Meaning>[] {
    return this.lexiconFor(words, first, limit).all(words, first, limit);
  }

  meaningsIn(words: readonly Word[], first?: number, limit?: number): Set<Meaning> {
    return new Set(this.all(words, first, limit).map(({ meaning }) => meaning));
  }

  private lexiconFor(words: readonly Word[], first = 0, limit = words.length): Lexicon<Meaning> {
    if (this.whole) return this.whole;
    for (let index = first; index < limit; index += 1)
      if ((words[index]?.key.charCodeAt(0) ?? 0) > LAST_LATIN_LETTER)
        return (this.whole = this.index(() => true));
    return (this.latin ??= this.index((term) => !OTHER_SCRIPT.test(term)));
  }

  private index(isWanted: (term: string) => boolean): Lexicon<Meaning> {
    const lexicon = new Lexicon<Meaning>();
    for (const [meaning, terms] of Object.entries<string>(this.table)) {
      for (const form of terms.split(/,\s*/).filter(isWanted).flatMap(formsOf))
        lexicon.add(wordsIn(form), meaning as Meaning);
    }
    return lexicon;
  }
}
