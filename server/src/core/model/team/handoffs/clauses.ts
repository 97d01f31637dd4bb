import { memoize, type Phrase, type Span } from '../../../syntax';
import { LONGEST_LINE, wordFrom, wordsOf, type Word } from '../names/words';
import { LINKING_WORDS, VERBS } from './vocabulary';

/** A verb of handing over, with the places in its phrase where the two ends may stand. */
export interface Predicate extends Span {
  readonly verb: NonNullable<ReturnType<typeof VERBS.of>>;
  readonly sentence: Span;
  /** Where its clause starts. */
  readonly clause: number;
  /** Each "to" that follows, or for a verb that takes none, the place right after it. */
  readonly targets: readonly (Span & { readonly onward: boolean })[];
  /** In "is invoked by X", where X starts. */
  readonly agent: number | undefined;
}

const END_OF_SENTENCE = /[.!?;](?= )|[。!?]/g;
const END_OF_CLAUSE = /[,:(]| [-–—] |→/;
const MOST_WORDS_BEFORE_THE_PREPOSITION = 12;
const MOST_VERBS = 20;
/** In Spanish and Portuguese, "a" is "to". */
const ROMANCE_VERB = /(?:a|ar|am|an|ve|ue)$/;

const TAKES_AN_OBJECT = /^(?:dispatch|delegate)/;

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

function predicatesIn({ text }: Phrase, words: readonly Word[], sentence: Span): Predicate[] {
  const [first, limit] = [wordFrom(words, sentence.start), wordFrom(words, sentence.end)];
  const verbs = VERBS.all(words, first, limit).slice(0, MOST_VERBS);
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
      const isNear = link.first - next <= MOST_WORDS_BEFORE_THE_PREPOSITION;
      return link.meaning === 'to' && (isNear || onward) ? { ...spanOf(link), onward } : [];
    });
    const isDirect =
      verb === 'calls' || (!targets.length && TAKES_AN_OBJECT.test(words[next - 1]?.key ?? ''));
    const romance = ROMANCE_VERB.test(words[next - 1]?.key ?? '')
      ? words.slice(next, Math.min(limit, next + 6)).filter(({ key }) => key === 'a')
      : [];
    const by = links.find((link) => link.meaning === 'by' && link.first <= next + 1);
    return [
      {
        ...span,
        verb,
        sentence,
        clause: words[clause]?.start ?? 0,
        targets: [
          ...(isDirect ? [{ start: span.end, end: span.end, onward: false }] : []),
          ...romance.map(({ start, end }) => ({ start, end, onward: false })),
          ...(verb === 'calls' ? [] : targets),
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
