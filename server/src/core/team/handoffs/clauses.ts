import { memoize, type Phrase, type Span } from '../../syntax';
import type { Match } from '../names/lexicon';
import { LONGEST_LINE, wordFrom, wordsOf, type Word } from '../names/words';
import { LINKING_WORDS, VERBS } from './vocabulary';

export type Verb = NonNullable<ReturnType<typeof VERBS.of>>;

interface Target extends Span {
  /** "And then to": the receivers before it send. */
  readonly onward?: boolean;
  /** It has no preposition, as in "sends Coder the plan". */
  readonly indirect?: boolean;
}

/** A verb of handing over, with the places in its phrase where the two ends may stand. */
export interface Predicate extends Span {
  readonly verb: Verb;
  readonly sentence: Span;
  /** Where its clause starts. */
  readonly clause: number;
  /** Each "to" that follows, or for a verb that takes none, the place right after it. */
  readonly targets: readonly Target[];
  /** In "is invoked by X" and "receives it from X", where X starts. */
  readonly agent: number | undefined;
}

const END_OF_SENTENCE = /[.!?;](?= )|[。!?]/g;
const END_OF_CLAUSE = /[,:(]| [-–—] |→/;
const MOST_WORDS_BEFORE_THE_PREPOSITION = { hands: 30, other: 12 };
const MOST_VERBS = 20;
/** In Spanish and Portuguese, "a" is "to". */
const ROMANCE_VERB = /(?:a|ar|am|an|ve|ue)$/;

const TAKES_AN_OBJECT = /^(?:dispatch|delegate)/;
const TAKES_TWO_OBJECTS = /^(?:give|send|hand|pass|feed|assign|provide|supplie)s?$|^passes$/;
/** Verbs that are everyday words, and often nouns. */
export const IS_COMMON: ReadonlySet<Verb> = new Set(['gives', 'tells', 'takes', 'requests']);

export const sentencesOf = memoize(({ text }: Phrase): Span[] => {
  if (text.length > LONGEST_LINE) return [];
  const ends = [...[...text.matchAll(END_OF_SENTENCE)].map(({ index }) => index), text.length];
  return ends.map((end, index) => {
    const start = (ends[index - 1] ?? -1) + 1;
    return { start: text[start] === ' ' ? start + 1 : start, end };
  });
});

function startOfClause(text: string, words: readonly Word[], first: number, verb: number): number {
  let index = verb;
  while (index > first && !END_OF_CLAUSE.test(text.slice(words[index - 1]?.end, words[index]?.start)))
    index -= 1;
  return index;
}

/** In "hands the release notes and flags to QA", the "to" belongs to the first verb, and the rest are nouns. */
function withoutNouns(verbs: readonly Match<Verb>[], words: readonly Word[]): Match<Verb>[] {
  return verbs.filter(({ meaning, first }, index) => {
    const before = verbs[index - 1];
    if (!before || !IS_COMMON.has(meaning)) return true;
    return (
      (IS_COMMON.has(before.meaning) && before.next < first - 2) ||
      LINKING_WORDS.meaningsIn(words, before.next, first).has('to')
    );
  });
}

function predicatesIn({ text }: Phrase, words: readonly Word[], sentence: Span): Predicate[] {
  const [first, limit] = [wordFrom(words, sentence.start), wordFrom(words, sentence.end)];
  const verbs = withoutNouns(VERBS.all(words, first, limit), words).slice(0, MOST_VERBS);
  const spanOf = (match: { first: number; next: number }) => ({
    start: words[match.first]?.start ?? 0,
    end: words[match.next - 1]?.end ?? 0,
  });

  return verbs.flatMap((match, index): Predicate[] => {
    const { meaning: verb, next } = match;
    const clause = startOfClause(text, words, first, match.first);
    const isCondition = /^(?:if|when|unless)$/.test(words[clause]?.key ?? '');
    const negatedFrom = isCondition ? Math.max(clause, match.first - 2) : clause;
    if (
      LINKING_WORDS.meaningsIn(words, negatedFrom, verb === 'follows' ? limit : match.first).has('negation')
    )
      return [];

    const span = spanOf(match);
    const following = LINKING_WORDS.all(words, next, verbs[index + 1]?.first ?? limit);
    const denial = following.findIndex(({ meaning }) => meaning === 'negation');
    const links = denial < 0 ? following : following.slice(0, denial);
    const targets = links.flatMap((link, position) => {
      const onward = links[position - 1]?.meaning === 'then';
      const isNear =
        link.first - next <= MOST_WORDS_BEFORE_THE_PREPOSITION[verb === 'hands' ? verb : 'other'];
      return link.meaning === 'to' && (isNear || onward) ? { ...spanOf(link), onward } : [];
    });
    const key = words[next - 1]?.key ?? '';
    const isCall = verb === 'calls' || verb === 'tells';
    const isDirect = isCall || (!targets.length && TAKES_AN_OBJECT.test(key));
    const isReverse = verb === 'takes' || verb === 'requests';
    const sharedWith = key.startsWith('shar')
      ? words.slice(next, limit).filter((word) => word.key === 'with')
      : [];
    const romance =
      ROMANCE_VERB.test(key) && !IS_COMMON.has(verb)
        ? words.slice(next, Math.min(limit, next + 6)).filter(({ key }) => key === 'a')
        : [];
    const by = links.find((link) =>
      isReverse ? link.meaning === 'from' : link.meaning === 'by' && link.first <= next + 1,
    );
    if (isReverse && !by) return [];
    const atOnce = { start: span.end, end: span.end };
    return [
      {
        ...span,
        verb,
        sentence,
        clause: words[clause]?.start ?? 0,
        targets: [
          ...(isDirect ? [atOnce] : TAKES_TWO_OBJECTS.test(key) ? [{ ...atOnce, indirect: true }] : []),
          ...romance,
          ...sharedWith,
          ...(isCall || isReverse ? [] : targets),
        ],
        agent: by && spanOf(by).end,
      },
    ];
  });
}

/** The verbs of handing over in a phrase that are not negated. */
export const predicatesOf = memoize((phrase: Phrase): readonly Predicate[] =>
  VERBS.all(wordsOf(phrase)).length
    ? sentencesOf(phrase).flatMap((sentence) => predicatesIn(phrase, wordsOf(phrase), sentence))
    : [],
);
