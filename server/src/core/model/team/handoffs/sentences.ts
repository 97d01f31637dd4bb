import { spanIn, type Line } from '../../../syntax';
import { enclosing } from '../../sections';
import { wordFrom } from '../names/words';
import { isLinePassage, type Passage } from '../passages';
import { predicatesOf, type Predicate } from './clauses';
import type { Found, NameFinder } from './ends';
import { ANY_END, impliedEnd, isDeclaredEnd, type End, type HandoffReader, type Link } from './link';
import type { Scene } from './scene';
import { termsOf } from './terms';
import { mentionsHandoffs } from './topics';
import { LINKING_WORDS } from './vocabulary';

const ENDS_A_NAME =
  /^\s*(?:$|[,.;:()]|[-–—] |(?:for|directly|if|when|with|and|or|as|after|once|until|to|via|who)\b)/;
const POSSESSIVE = /^'s\b/;
const PRONOUN = /^\s*(?:it|them|this|off|over|back|directly|work)?\s*$/i;

/** "To review the plan" names nobody, so a name that is not distinct must stand by itself. */
function receiversAt(
  names: NameFinder,
  from: number,
  to: number,
  admitsStrangers: (found: Found) => boolean,
): Found[] {
  const row = names.row(from, to);
  const standsAlone = ({ end }: Found) =>
    ENDS_A_NAME.test(names.text.slice(end, Math.min(to, end + 12))) || names.text[end] === '/';
  return row.filter((found, index) => {
    if (POSSESSIVE.test(names.text.slice(found.end, found.end + 3))) return false;
    // In "to QA, and Planner closes it", the last name opens the next clause.
    if (index > 0 && !standsAlone(found) && names.text.slice(row[index - 1]?.end, found.start).includes(','))
      return false;
    if (found.standing === 'declared')
      return found.distinct || (found.match !== 'loose' && standsAlone(found));
    if (found.standing === 'unknown') return admitsStrangers(found) && found.distinct && standsAlone(found);
    return found.standing === 'person' || (found.standing === 'anyone' && admitsStrangers(found));
  });
}

/** The subject of the clause, or else whom the sentence last spoke of: "Once A has a draft, pass it on". */
function subjectsOf(
  names: NameFinder,
  { sentence, clause, start }: Predicate,
  taken: ReadonlySet<number>,
): Found[] {
  const isGoverned = ({ start: at }: Found) => {
    const before = wordFrom(names.words, at) - 1;
    return [before, before - 1].some((index, skipped) => {
      const meaning = LINKING_WORDS.ofWord(names.words[index]);
      return (
        (meaning === 'to' || meaning === 'from' || meaning === 'by') &&
        (!skipped || names.words[before]?.key === 'the')
      );
    });
  };
  const named = names
    .scan(sentence.start, start)
    .filter((found) => !taken.has(found.start) && !isGoverned(found));
  const subject = named.find((found) => found.start >= clause) ?? named.at(-1);
  return subject
    ? names.row(subject.start, start).filter((found) => isDeclaredEnd(found) && found.distinct)
    : [];
}

function readLine(scene: Scene, passage: Passage<Line>): Link[] {
  const { block: line, section } = passage;
  const predicates = predicatesOf(line.phrase);
  if (
    !predicates.some(
      ({ targets, agent, verb }) => targets.length || agent !== undefined || verb === 'follows',
    )
  )
    return [];
  if (scene.isForbidden(passage)) return [];
  const names = scene.names(line);
  const amongHandoffs = mentionsHandoffs(section);
  const taken = new Set<number>();
  let lastSubjects: readonly End[] = [];

  function impliedSenders({ verb }: Predicate): readonly End[] {
    const owner = scene.ownerOf(passage);
    if (owner) return [impliedEnd(owner)];
    if (lastSubjects.length) return lastSubjects;
    const isRule =
      amongHandoffs || (verb === 'escalates' && enclosing(section, 'human-review') !== undefined);
    return isRule ? [ANY_END] : [];
  }

  function linksOf(predicate: Predicate): Link[] {
    const { verb, sentence, targets, agent, start, end, clause } = predicate;
    const link = (senders: readonly End[], receivers: readonly End[], object: string, rest: string): Link => {
      const opening = termsOf(names.text.slice(sentence.start, clause)).condition;
      const terms = termsOf(PRONOUN.test(object) ? '' : object, opening, termsOf(rest).condition);
      const span = spanIn(line, sentence.start + Number(names.text[sentence.start] === ' '), sentence.end);
      const clear = amongHandoffs && verb !== 'calls';
      return {
        ...terms,
        escalates: verb === 'escalates',
        senders,
        receivers,
        clear,
        notation: 'sentence',
        span,
        list: scene.listOf(passage),
      };
    };
    const before =
      verb === 'follows' ? names.scan(sentence.start, start).filter((found) => start - found.end <= 1) : [];
    for (const found of before) taken.add(found.start);
    const subjects = subjectsOf(names, predicate, taken);
    let senders = subjects.length ? subjects : impliedSenders(predicate);
    if (subjects.length) lastSubjects = subjects;
    if (before.length) return [link(senders, before, '', '')];
    if (agent !== undefined) {
      const callers = receiversAt(names, agent, sentence.end, () => false).filter(isDeclaredEnd);
      if (verb === 'calls' || !targets.length)
        return verb === 'passes' ? [] : [link(callers, senders.filter(isDeclaredEnd), '', '')];
      senders = callers;
    }

    const links: Link[] = [];
    for (const target of targets) {
      const admitsStrangers = ({ start: at }: Found) =>
        amongHandoffs ? verb !== 'calls' : verb === 'hands' && names.text[at - 1] === '@';
      const found = receiversAt(names, target.end, sentence.end, admitsStrangers);
      const receivers = found.filter(
        ({ standing }) => standing !== 'person' || amongHandoffs || verb === 'escalates' || verb === 'hands',
      );
      const last = receivers.at(-1);
      if (!last) continue;
      for (const receiver of receivers) taken.add(receiver.start);
      const previous = links.at(-1);
      const object = previous ? '' : names.text.slice(end, target.start);
      links.push(
        link(
          target.onward && previous ? previous.receivers : senders,
          receivers,
          object,
          names.text.slice(last.end, sentence.end),
        ),
      );
    }
    return links;
  }
  return predicates.flatMap(linksOf);
}

/** Sentences with a verb of handing over: "If a check fails, Reviewer returns the change to Coder". */
export const sentenceHandoffs: HandoffReader = (scene) =>
  scene.passages.all.filter(isLinePassage).flatMap((passage) => readLine(scene, passage));
