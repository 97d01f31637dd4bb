import type { Span } from '../../syntax';
import { wordFrom } from '../names/words';
import type { Chain } from './chains';
import { IS_COMMON } from './clauses';
import { sighted, type Found, type NameFinder } from './ends';
import { isKnown } from './link';
import { LINKING_WORDS, VERBS } from './vocabulary';

/** What stands between two arrows, or before the first or after the last. */
export interface Stage {
  /** Whom the arrow before it reaches, and whom the arrow after it leaves. Mostly the same. */
  readonly head: readonly Found[];
  readonly tail: readonly Found[];
  /** The words before the tail, and after the head. */
  readonly before: string;
  readonly after: string;
  /** A colon or a full stop divides it, so the chain does not run through it. */
  readonly broken: boolean;
}

const BREAK = /[:;](?= |$)|[.。](?= )/g;
const ENDS_THE_NAMES =
  /^[^\p{L}\p{N}]{0,4}?(?:[:;,.([]|\s[-–—]|$)|^ (?:if|when|for|with|after|once|on|until|unless|to)\b/u;
const NUMBERING = /^[^\p{L}\p{N}]{0,12}\d{1,2}[.)] /u;
const LONGEST_VERB_PHRASE = 4;

/** Someone whom the team does not know counts only as a name that stands by itself. */
function trusted(names: NameFinder, row: readonly Found[], end: number): Found[] {
  const last = row.at(-1);
  if (!last) return [];
  const standsAlone = ENDS_THE_NAMES.test(names.text.slice(last.end, Math.min(end, last.end + 20)));
  const isSound = (found: Found) => found.standing === 'declared' && found.distinct;
  return standsAlone || isSound(last) ? [...row] : row.slice(0, -1).filter(isKnown);
}

/** Past "passes to" or "back to", if the stage opens with them. */
function startOfReceivers({ words }: NameFinder, { start, end }: Span): number {
  const [first, limit] = [wordFrom(words, start), wordFrom(words, end)];
  const opening = VERBS.at(words, first, limit);
  const verb = opening && !IS_COMMON.has(opening.meaning) ? opening : undefined;
  if (verb?.meaning === 'calls') return words[verb.next]?.start ?? start;
  const reach = Math.min(limit, verb ? verb.next + LONGEST_VERB_PHRASE : first + 2);
  const preposition = LINKING_WORDS.all(words, first, reach).find(({ meaning }) => meaning === 'to');
  return (preposition && (verb ?? preposition.first === first) && words[preposition.next]?.start) || start;
}

function tailOf(names: NameFinder, from: number, end: number): Found[] {
  const reachesEnd = (row: readonly Found[]) =>
    row.length > 0 && !names.hasWords(row.at(-1)?.end ?? from, end);
  const whole = names.row(from, end);
  if (reachesEnd(whole)) return whole;
  const comma = from + names.text.slice(from, end).lastIndexOf(', ');
  const afterComma = comma > from ? names.row(comma, end) : [];
  if (reachesEnd(afterComma)) return afterComma;
  const last = names.scan(from, end).slice(-1);
  if (reachesEnd(last)) return last;
  return whole.filter((found) => found.standing === 'declared' && found.distinct);
}

/** `leadsOn` says that an arrow follows it. */
export function readStage(names: NameFinder, span: Span, leadsOn: boolean): Stage {
  const { text } = names;
  const { end } = span;
  const start = span.start + (NUMBERING.exec(text.slice(span.start, end))?.[0].length ?? 0);
  const own = trusted(names, names.row(start, end), end);
  const head = own.some(isKnown)
    ? own
    : trusted(names, names.row(startOfReceivers(names, { start, end }), end), end);
  const outsideBrackets = text
    .slice(start, end)
    .replace(/\([^()]*\)|\[[^[\]]*\]/g, (aside) => ' '.repeat(aside.length));
  const lastBreak = [...outsideBrackets.matchAll(BREAK)].at(-1)?.index;
  const broken = lastBreak !== undefined;
  const tail = tailOf(names, broken ? start + lastBreak + 1 : start, end).filter(
    ({ standing }) => !broken || standing !== 'activity',
  );
  const restarts = leadsOn && tail[0] && tail[0].start > (head.at(-1)?.start ?? end);
  // "A → B, B → C" is two pairs, although "B, B" reads as a row of names.
  const isTwoPairs = head.length === 2 && head[0]?.name === head[1]?.name;
  return {
    head: isTwoPairs ? head.slice(0, 1) : head,
    tail: isTwoPairs ? head.slice(1) : tail.length || broken ? tail : head,
    before: text.slice(start, tail[0]?.start ?? end).replace(/[@$/[(]+$/, ''),
    after: text.slice(head.at(-1)?.end ?? start, restarts ? tail[0]?.start : end).replace(/^[\])]/, ''),
    broken,
  };
}

/** The stages of a chain, one more than its arrows. */
export function stagesOf(names: NameFinder, chain: Chain): Stage[] {
  const { arrows } = chain;
  const read = () =>
    [chain.start, ...arrows.map(({ end }) => end)].map((start, index) => {
      const next = arrows[index];
      const { head, tail, ...words } = readStage(
        names,
        { start, end: next?.start ?? chain.end },
        next !== undefined,
      );
      return { ...words, head: sighted(head), tail: sighted(tail) };
    });
  return names.remember(chain, read).map(({ head, tail, before, after, broken }) => ({
    head: names.place(head),
    tail: names.place(tail),
    before,
    after,
    broken,
  }));
}
