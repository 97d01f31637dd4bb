import { memoize, type Span } from '../../syntax';
import { strongest, type Hedge, type LazyHedge } from './citation';
import { HEDGE_WORDS, PRESUMING_VERBS } from './hedge-words';

type Position = keyof (typeof HEDGE_WORDS)[Hedge];

/** Stands for each character of code and links in the text that is searched for cues. */
export const CITED = '\ufffc';

/** It heads the wrong way, in a listing that sets that against the right one. */
export const CROSS = /^\s*(?:# ?)?(?:❌|✗|🚫)/;

/** How far from a citation its sentence is searched, which keeps a long line linear. */
const REACH = 240;
const NEAR_WORDS = { before: 6, after: 5, around: 16 };
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc|vs|ej|ex))[.!?](?:\s|$)|[。！？]/gi;
const CLAUSE_END =
  /[;|—]|,(?=[\u3040-\u9fff])| - |, (?:but|then|so|use|see|run)\b|\b(?:see|via|through|using|per)\b|通过/gi;
const CITATIONS_IN_A_ROW = /\ufffc(?:[\ufffc\s,/、]|\b(?:and|or)\b)*/g;
/** What something is "written by", or is the "output of", is there. */
const UNLESS_ITS_AGENT = '(?! (?:by|of)$)';
const LATIN_EDGE = /[a-zа-я]/i;

const patternOf = (phrase: string): string =>
  (LATIN_EDGE.test(phrase.charAt(0)) ? '(?<![\\wа-я-])' : '') +
  phrase.replaceAll('.', '\\.').replace('~', '\\w*') +
  (LATIN_EDGE.test(phrase.slice(-1)) ? "(?![\\wа-я'-])" : '');

const anyOf = (phrases: string): string =>
  `(?:${phrases
    .split(',')
    .map((phrase) => patternOf(phrase.trim()))
    .join('|')})`;

const compile = memoize((words: typeof HEDGE_WORDS) => {
  const at = (position: Position, ending = '') =>
    (Object.keys(words) as Hedge[]).flatMap((hedge) => {
      const phrases = words[hedge][position];
      return phrases ? { hedge, cue: new RegExp(anyOf(phrases) + ending, 'i') } : [];
    });
  const unlessPresuming = `(?! ?(?:\\w+ly )?${anyOf(PRESUMING_VERBS)})`;
  return {
    before: at('before', unlessPresuming + UNLESS_ITS_AGENT),
    justBefore: at('justBefore', '[\\s(]*$'),
    after: at('after'),
    around: at('around'),
    above: at('above', unlessPresuming),
  };
});

const hedgesAt = (position: Position, text: string): Hedge[] =>
  text ? compile(HEDGE_WORDS)[position].flatMap(({ hedge, cue }) => (cue.test(text) ? hedge : [])) : [];

export function lazily(find: LazyHedge): LazyHedge {
  let found: { hedge: Hedge | undefined } | undefined;
  return () => (found ??= { hedge: find() }).hedge;
}

const lastPart = (text: string, separator: RegExp) => text.split(separator).at(-1) ?? '';

const firstPart = (text: string, separator: RegExp) => text.split(separator, 1)[0] ?? '';

/** Citations side by side share their cues: "no `a`, `b` or `c`". */
const wordsIn = (text: string) => text.replace(CITATIONS_IN_A_ROW, ' ').trim().split(/\s+/);

/** What the words around a citation take back. In `prose`, code is replaced by `CITED`. */
export function hedgeAround(prose: string, { start, end }: Span): Hedge | undefined {
  const before = lastPart(prose.slice(Math.max(0, start - REACH), start), SENTENCE_END);
  const after = firstPart(prose.slice(end, end + REACH), SENTENCE_END);
  const leading = wordsIn(lastPart(before, CLAUSE_END)).slice(-NEAR_WORDS.before).join(' ');
  const trailing = wordsIn(firstPart(after, /;/)).slice(0, NEAR_WORDS.after).join(' ');
  const around = [
    ...wordsIn(before).slice(-NEAR_WORDS.around),
    ...wordsIn(after).slice(0, NEAR_WORDS.around),
  ];
  return strongest([
    ...hedgesAt('before', leading),
    ...hedgesAt('justBefore', leading),
    ...hedgesAt('after', trailing),
    ...hedgesAt('around', around.join(' ')),
  ]);
}

/** What a comment takes back of the line that it is on. */
export const hedgeInComment = (comment: string): Hedge | undefined =>
  strongest([...hedgesAt('after', comment), ...hedgesAt('around', comment)]);

/** What a title or an introduction takes back of all that stands under it. */
export const hedgeAbove = (prose: string): Hedge | undefined =>
  strongest(hedgesAt('above', lastPart(prose.slice(-REACH).replace(/[.\s]$/, ''), SENTENCE_END)));
