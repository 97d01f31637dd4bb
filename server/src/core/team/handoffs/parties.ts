import { wordFrom } from '../names/words';
import type { Predicate } from './clauses';
import type { Found, NameFinder } from './ends';
import { isDeclaredEnd, isStranger } from './link';
import { LINKING_WORDS } from './vocabulary';

const ENDS_A_NAME =
  /^\s*(?:$|[,.;:()/]|[-–—] |(?:for|directly|if|when|with|and|or|as|after|once|until|to|via|who|on|before|only)\b)/;
const OPENS_A_PREDICATE = /^ [a-z]{2,}s (?:it|them|the|an?|off)\b/;
const POSSESSIVE = /^'s\b/;
const OPENS_A_CONDITION = /^(?:if|when|once|after)$/;
/** An undeclared subject is believed only this near to its verb: "Architect then hands". */
const LONGEST_GAP_BEFORE_A_VERB = ' should then '.length;

/** "To review the plan" names nobody, so a name that is not distinct must stand by itself. */
export function receiversAt(
  names: NameFinder,
  from: number,
  to: number,
  admitsStrangers: (found: Found) => boolean,
): Found[] {
  const row = names.row(from, to);
  const standsAlone = ({ end }: Found) => ENDS_A_NAME.test(names.text.slice(end, Math.min(to, end + 12)));
  return row.filter((found, index) => {
    if (POSSESSIVE.test(names.text.slice(found.end, found.end + 3))) return false;
    // In "to QA, and Planner closes it", the last name opens the next clause.
    if (index > 0 && !standsAlone(found) && names.text.slice(row[index - 1]?.end, found.start).includes(','))
      return false;
    if (index > 0 && OPENS_A_PREDICATE.test(names.text.slice(found.end, found.end + 24))) return false;
    if (found.standing === 'declared')
      return found.distinct || (found.match !== 'loose' && standsAlone(found));
    if (isStranger(found)) return admitsStrangers(found) && found.distinct && standsAlone(found);
    return found.standing === 'person' || (found.standing === 'anyone' && admitsStrangers(found));
  });
}

/** The preposition before a name, if it has one. */
export function prepositionOf({ words }: NameFinder, { start }: Found): 'to' | 'from' | 'by' | undefined {
  const before = wordFrom(words, start) - 1;
  const meaning = LINKING_WORDS.ofWord(words[words[before]?.key === 'the' ? before - 1 : before]);
  return meaning === 'to' || meaning === 'from' || meaning === 'by' ? meaning : undefined;
}

export const agentsAt = (names: NameFinder, from: number, to?: number): Found[] =>
  names.row(from, to).filter((found) => isDeclaredEnd(found) && found.distinct);

/** The subject of the clause, or else whom the sentence last spoke of: "Once A has a draft, pass it on". */
export function subjectsOf(
  names: NameFinder,
  { sentence, clause, start }: Predicate,
  taken: ReadonlySet<number>,
): Found[] {
  const named = names.scan(sentence.start, start).filter((found) => !taken.has(found.start));
  const free = named.filter((found) => !prepositionOf(names, found));
  const subject =
    free.find((found) => found.start >= clause) ??
    free.at(-1) ??
    // "Results from Coder go to Tester", "After a review by Tester, pass it on".
    named.findLast(
      (found) =>
        prepositionOf(names, found) === 'by' ||
        (found.start >= clause && prepositionOf(names, found) === 'from'),
    );
  return subject ? agentsAt(names, subject.start, subject.start < clause ? clause : start) : [];
}

/** In "pass it from Planner to Coder", Planner. */
export function sourcesOf(names: NameFinder, { end, targets }: Predicate): Found[] {
  const limit = targets.find(({ indirect }) => !indirect)?.start ?? end;
  const source = names.scan(end, limit).find((found) => prepositionOf(names, found) === 'from');
  return source ? agentsAt(names, source.start, limit) : [];
}

/** A subject who is on no roster: "Architect hands over", "Once Architect has a design, pass it on". */
export function strangeSubjectsOf(names: NameFinder, { sentence, start }: Predicate): Found[] {
  const first = wordFrom(names.words, sentence.start);
  const isCondition = OPENS_A_CONDITION.test(names.words[first]?.key ?? '');
  const row = names.row(names.words[first + Number(isCondition)]?.start ?? start, start);
  const isNear = isCondition || start - (row.at(-1)?.end ?? 0) <= LONGEST_GAP_BEFORE_A_VERB;
  return isNear ? row.filter((found) => found.standing === 'unknown' && found.distinct) : [];
}
