import { memoize, spanIn, type Inline, type Phrase } from '../../../syntax';
import { wordFrom, type Word } from '../names/words';
import type { End } from './link';
import { sightAll, sightRow, type Known, type Sighting } from './sightings';
import { Wording } from './wording';

/** An end with its place in a phrase's text. */
export type Found = End & Sighting;

interface Memory {
  /** The names that the team had when these were read. */
  fingerprint: string;
  all?: readonly Sighting[];
  rows?: Map<number, readonly Sighting[]>;
}

const ASIDES = /\([^()]*\)|\[[^[\]]*\]/g;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

/** Most edits change neither a given line nor the team's names, so what was sighted in it is kept. */
const memoryOf = memoize((phrase: Phrase): Memory & { readonly wording: Wording } => ({
  wording: new Wording(phrase),
  fingerprint: '',
}));

/** Finds the team's names, and what may be names, in one line or cell. */
export class NameFinder {
  readonly text: string;
  readonly words: readonly Word[];
  private readonly memory: ReturnType<typeof memoryOf>;

  constructor(
    private readonly inline: Inline,
    private readonly known: Known,
    fingerprint: string,
  ) {
    this.memory = memoryOf(inline.phrase);
    this.text = inline.phrase.text;
    this.words = this.memory.wording.words;
    if (this.memory.fingerprint !== fingerprint)
      Object.assign(this.memory, { fingerprint, all: undefined, rows: undefined });
  }

  /** The names in a row from a place in the text: "the Planner, QA or a human". */
  row(from: number, to = this.text.length): Found[] {
    const rows = (this.memory.rows ??= new Map<number, readonly Sighting[]>());
    const key = from * (this.text.length + 1) + to;
    const row = rows.get(key) ?? sightRow(this.memory.wording, this.known, from, to);
    rows.set(key, row);
    return row.map((sighting) => this.place(sighting));
  }

  /** Every declared agent who is distinctly named in a part of the text. */
  scan(from = 0, to = this.text.length): Found[] {
    const all = this.sightings();
    return all.slice(wordFrom(all, from), wordFrom(all, to)).map((sighting) => this.place(sighting));
  }

  /** How many times it names a declared agent. */
  get count(): number {
    return this.sightings().length;
  }

  /** Whether any word stands in a part of the text, brackets aside. */
  hasWords(from: number, to: number): boolean {
    return LETTER_OR_DIGIT.test(this.text.slice(from, to).replace(ASIDES, ''));
  }

  private sightings(): readonly Sighting[] {
    return (this.memory.all ??= sightAll(this.memory.wording, this.known));
  }

  private place({ standing, name, bearer, match, start, end, distinct }: Sighting): Found {
    const agent =
      bearer === undefined
        ? undefined
        : (standing === 'person' ? this.known.people : this.known.team).called(bearer);
    const isWritten = standing !== 'activity' && standing !== 'anyone';
    const span = isWritten ? spanIn(this.inline, start, start + name.length) : undefined;
    return { standing, name, match, start, end, distinct, agent, span };
  }
}
