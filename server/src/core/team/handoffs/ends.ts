import { memoize, spanIn, type Inline, type Phrase } from '../../syntax';
import { hasAWord, wordFrom, type Word } from '../names/words';
import type { End } from './link';
import { sightAll, sightRow, type Known, type Sighting } from './sightings';
import { Wording } from './wording';

/** An end with its place in a phrase's text. */
export type Found = End & Sighting;

/** What was read in a phrase. It holds for as long as the team has the same names. */
interface Memory {
  readonly wording: Wording;
  fingerprint: string;
  readings: Map<unknown, unknown>;
}

const ASIDES = /\([^()]*\)|\[[^[\]]*\]/g;

const memoryOf = memoize((phrase: Phrase): Memory => ({
  wording: new Wording(phrase),
  fingerprint: '',
  readings: new Map(),
}));

/** Finds the team's names, and what may be names, in one line or cell. */
export class NameFinder {
  readonly text: string;
  readonly words: readonly Word[];
  private readonly memory: Memory;

  constructor(
    private readonly inline: Inline,
    private readonly known: Known,
    fingerprint: string,
  ) {
    this.memory = memoryOf(inline.phrase);
    this.text = inline.phrase.text;
    this.words = this.memory.wording.words;
    if (this.memory.fingerprint !== fingerprint)
      Object.assign(this.memory, { fingerprint, readings: new Map() });
  }

  /**
   * Most edits change neither a given line nor the team's names, so a reading is kept. It must hold no agent and
   * no place in the file: `sighted` makes a name fit to keep, and `place` brings it back.
   */
  remember<Reading extends object | boolean>(key: unknown, read: () => Reading): Reading {
    const known = this.memory.readings.get(key) as Reading | undefined;
    if (known !== undefined) return known;
    const reading = read();
    this.memory.readings.set(key, reading);
    return reading;
  }

  /** The names in a row from a place in the text: "the Planner, QA or a human". */
  row(from: number, to = this.text.length): Found[] {
    const key = from * (this.text.length + 1) + to;
    return this.place(this.remember(key, () => sightRow(this.memory.wording, this.known, from, to)));
  }

  /** The declared agent whose name is all of a part of the text, whatever that is glued to. */
  exactly(start: number, end: number): Found[] {
    const name = this.text.slice(start, end);
    const { agent, match } = this.known.team.resolve(name) ?? {};
    return agent
      ? this.place([{ standing: 'declared', name, bearer: agent.name, match, start, end, distinct: true }])
      : [];
  }

  /** Every declared agent who is distinctly named in a part of the text. */
  scan(from = 0, to = this.text.length): Found[] {
    const all = this.sightings();
    return this.place(all.slice(wordFrom(all, from), wordFrom(all, to)));
  }

  /** How many times it names a declared agent. */
  get count(): number {
    return this.sightings().length;
  }

  /** Whether any word stands in a part of the text, brackets aside. */
  hasWords(from: number, to: number): boolean {
    return hasAWord(this.text.slice(from, to).replace(ASIDES, ''));
  }

  place(sightings: readonly Sighting[]): Found[] {
    return sightings.map(({ standing, name, bearer, match, start, end, distinct }) => {
      const directory = standing === 'person' ? this.known.people : this.known.team;
      const agent = bearer === undefined ? undefined : directory.called(bearer);
      const isWritten = standing !== 'activity' && standing !== 'anyone';
      const span = isWritten ? spanIn(this.inline, start, start + name.length) : undefined;
      return { standing, name, bearer, match, start, end, distinct, agent, span };
    });
  }

  private sightings(): readonly Sighting[] {
    return this.remember(sightAll, () => sightAll(this.memory.wording, this.known));
  }
}

export const sighted = (names: readonly Found[]): Sighting[] =>
  names.map(({ standing, name, bearer, match, start, end, distinct }) => ({
    standing,
    name,
    bearer,
    match,
    start,
    end,
    distinct,
  }));
