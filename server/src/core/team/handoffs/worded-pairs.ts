import type { Span } from '../../syntax';
import { wordFrom } from '../names/words';
import type { Found, NameFinder } from './ends';
import { isStranger } from './link';
import { termsOf } from './terms';
import { LINKING_WORDS } from './vocabulary';

export interface Pair {
  readonly senders: readonly Found[];
  readonly receivers: readonly Found[];
  /** The words that give its payload and its condition. */
  readonly said: string;
  readonly clear: boolean;
}

const LEADS_IN = /^(?:(?:(?:the|a|each|every|all|any) )?hand-?\s?(?:offs?|overs?):? )?(?:from )?/i;
const LABEL = /^[^:]{2,60}: /;
const HYPHENATED = /^(.{2,60}?)-to-([^:]{2,60})/;
const NEGATED = /\b(?:forbidden|prohibited|not (?:allowed|permitted))\b|^(?:never|avoid)\b/i;

/** "Planner-to-Coder: the plan". */
function hyphenated(names: NameFinder, start: number, end: number): Pair[] {
  const [whole, sender, receiver] = HYPHENATED.exec(names.text.slice(start, end)) ?? [];
  if (!whole || !sender || !receiver) return [];
  const [senders, receivers] = [
    names.exactly(start, start + sender.length),
    names.exactly(start + whole.length - receiver.length, start + whole.length),
  ];
  return [{ senders, receivers, said: names.text.slice(start + whole.length, end), clear: true }];
}

/** An arrow in words: "Planner to Coder: the plan", also as a chain, or several between commas. */
function pairsFrom(names: NameFinder, start: number, end: number): Pair[] {
  const { words, text } = names;
  const from = start + (LEADS_IN.exec(text.slice(start, end))?.[0].length ?? 0);
  const pairs: Pair[] = [];
  for (let senders = names.row(from, end); senders.length;) {
    const preposition = LINKING_WORDS.at(words, wordFrom(words, senders.at(-1)?.end ?? end));
    if (preposition?.meaning !== 'to') break;
    const row = names.row(words[preposition.next]?.start ?? end, end);
    const said = text.slice(row.at(-1)?.end ?? end, end);
    const goesOn = said.startsWith(' to ');
    // In "A to B, C to D", the last name of the row sends the next.
    const startsAnother =
      goesOn && row.length > 1 && text.slice(row.at(-2)?.end, row.at(-1)?.start).includes(',');
    const receivers = startsAnother ? row.slice(0, -1) : row;
    const isSound = (found: Found) =>
      found.distinct && (isStranger(found) ? said.startsWith(':') : found.standing !== 'doubtful');
    const isChain = goesOn && names.row(end - said.length + ' to '.length, end).length > 0;
    pairs.push({
      senders: senders.filter(isSound),
      receivers: receivers.filter(isSound),
      said: isChain ? '' : said,
      clear: true,
    });
    senders = goesOn ? (startsAnother ? row.slice(-1) : row) : [];
  }
  return pairs.length ? pairs : hyphenated(names, from, end);
}

/** The pairs that a sentence opens with, or that follow its label: "On failure: Tester to Coder". */
export function wordedPairs(names: NameFinder, { start, end }: Span): Pair[] {
  const sentence = names.text.slice(start, end);
  if (NEGATED.test(sentence)) return [];
  const pairs = pairsFrom(names, start, end);
  const label = pairs.length ? undefined : LABEL.exec(sentence)?.[0];
  if (!label) return pairs;
  return pairsFrom(names, start + label.length, end).map((pair) => ({
    ...pair,
    said: [pair.said, termsOf(label).condition].filter(Boolean).join(', '),
  }));
}
