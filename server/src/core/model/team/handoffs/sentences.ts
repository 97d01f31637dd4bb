import { spanIn, type Line } from '../../../syntax';
import { enclosing } from '../../sections';
import { wordFrom } from '../names/words';
import type { Passage } from '../passages';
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

/** Reads the verbs of one line in order, since a later one may leave its subject to an earlier one. */
class LineReader {
  private readonly names: NameFinder;
  private readonly amongHandoffs: boolean;
  /** Where the names start that are receivers, and so not the subject of a later verb. */
  private readonly taken = new Set<number>();
  private lastSubjects: readonly End[] = [];

  constructor(
    private readonly scene: Scene,
    private readonly passage: Passage<Line>,
  ) {
    this.names = scene.names(passage.block);
    this.amongHandoffs = mentionsHandoffs(passage.section);
  }

  read(predicate: Predicate): Link[] {
    const { verb, sentence, targets, agent, start } = predicate;
    if (verb === 'follows') {
      const receivers = this.take(
        this.names.scan(sentence.start, start).filter(({ end }) => start - end <= 1),
      );
      return [this.link(predicate, this.sendersOf(predicate), receivers)];
    }
    const subjects = this.sendersOf(predicate);
    if (agent === undefined) return this.linksTo(predicate, subjects);
    const doers = receiversAt(this.names, agent, sentence.end, () => false).filter(isDeclaredEnd);
    if (verb !== 'calls' && targets.length) return this.linksTo(predicate, doers);
    return verb === 'passes' ? [] : [this.link(predicate, doers, subjects.filter(isDeclaredEnd))];
  }

  private linksTo(predicate: Predicate, senders: readonly End[]): Link[] {
    const { names, amongHandoffs } = this;
    const { verb, sentence, targets, end } = predicate;
    const admitsStrangers = ({ start }: Found) =>
      amongHandoffs ? verb !== 'calls' : verb === 'hands' && names.text[start - 1] === '@';
    const admitsPeople = amongHandoffs || verb === 'escalates' || verb === 'hands';
    const links: Link[] = [];
    for (const target of targets) {
      const named = receiversAt(names, target.end, sentence.end, admitsStrangers);
      const receivers = this.take(named.filter(({ standing }) => standing !== 'person' || admitsPeople));
      const [last, previous] = [receivers.at(-1), links.at(-1)];
      if (!last) continue;
      const object = previous ? '' : names.text.slice(end, target.start);
      const from = target.onward && previous ? previous.receivers : senders;
      links.push(this.link(predicate, from, receivers, object, names.text.slice(last.end, sentence.end)));
    }
    return links;
  }

  private sendersOf(predicate: Predicate): readonly End[] {
    const subjects = subjectsOf(this.names, predicate, this.taken);
    if (subjects.length) return (this.lastSubjects = subjects);
    const owner = this.scene.ownerOf(this.passage);
    if (owner) return [impliedEnd(owner)];
    if (this.lastSubjects.length) return this.lastSubjects;
    const callsForHelp = predicate.verb === 'escalates' && enclosing(this.passage.section, 'human-review');
    return this.amongHandoffs || callsForHelp ? [ANY_END] : [];
  }

  private take(receivers: Found[]): Found[] {
    for (const { start } of receivers) this.taken.add(start);
    return receivers;
  }

  private link(
    { verb, sentence, clause }: Predicate,
    senders: readonly End[],
    receivers: readonly End[],
    object = '',
    rest = '',
  ): Link {
    const opening = termsOf(this.names.text.slice(sentence.start, clause)).condition;
    return {
      ...termsOf(PRONOUN.test(object) ? '' : object, opening, termsOf(rest).condition),
      escalates: verb === 'escalates',
      senders,
      receivers,
      clear: this.amongHandoffs && verb !== 'calls',
      notation: 'sentence',
      span: spanIn(this.passage.block, sentence.start, sentence.end),
      list: this.scene.listOf(this.passage),
    };
  }
}

/** Most verbs of sending are said of data, and lead to nobody. */
const leadsToSomeone = (names: NameFinder, { targets, agent, verb, sentence }: Predicate) =>
  agent !== undefined || verb === 'follows'
    ? names.count > 0
    : targets.some(({ end }) => names.row(end, sentence.end).length);

function mayHandOver(scene: Scene, line: Line): boolean {
  const predicates = predicatesOf(line.phrase);
  if (!predicates.length) return false;
  const names = scene.names(line);
  return names.remember(mayHandOver, () => predicates.some((predicate) => leadsToSomeone(names, predicate)));
}

function readLine(scene: Scene, passage: Passage<Line>): Link[] {
  if (scene.isForbidden(passage)) return [];
  const reader = new LineReader(scene, passage);
  return predicatesOf(passage.block.phrase).flatMap((predicate) => reader.read(predicate));
}

/** Sentences with a verb of handing over: "If a check fails, Reviewer returns the change to Coder". */
export const sentenceHandoffs: HandoffReader = (scene) =>
  scene.passages.lines
    .filter(({ block }) => mayHandOver(scene, block))
    .flatMap((passage) => readLine(scene, passage));
