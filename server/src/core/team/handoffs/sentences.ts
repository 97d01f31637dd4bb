import { spanIn, type Line } from '../../syntax';
import { enclosing } from '../../sections';
import { statementsOf, type Passage } from '../passages';
import { IS_COMMON, predicatesOf, type Predicate } from './clauses';
import type { Found, NameFinder } from './ends';
import { ANY_END, impliedEnd, isDeclaredEnd, type End, type HandoffReader, type Link } from './link';
import { agentsAt, receiversAt, sourcesOf, strangeSubjectsOf, subjectsOf } from './parties';
import type { Scene } from './scene';
import { termsIn } from './terms';
import { mentionsHandoffs } from './topics';

const PRONOUN = /^\s*(?:it|them|this|off|over|back|directly|work)?\s*$/i;
/** Between a receiver and a verb, these make the receiver its subject. */
const GOES_ON_FROM_THERE = /^,? (?:who|which|that)\b|\b(?:before|then|after which) (?:it|they|the work) $/;
const A_VERDICT = /^(?:if|when|once|on|upon) (?:approv|reject|accept)/i;
const THEN = /\bthen $/;
const COMES_BACK = /^(?:return|go back|loop back)\b/;
/** What may stand between two receivers of one verb: "to A on a pass, or to B". */
const ANOTHER_RECEIVER = /[,;]|\b(?:and|or|then|otherwise|e|y|ou|o)\b/;
const SECOND_OBJECT = /^ (?:the|an?|its|all|with)\b/;

const isHandoffVerb = (verb: Predicate['verb']) => verb !== 'calls' && !IS_COMMON.has(verb);

/** Reads the verbs of one line in order, since a later one may leave its subject to an earlier one. */
class LineReader {
  private readonly names: NameFinder;
  private readonly amongHandoffs: boolean;
  /** Where the names start that are receivers, and so not the subject of a later verb. */
  private readonly taken = new Set<number>();
  private lastReceivers: readonly Found[] = [];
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
    if (IS_COMMON.has(verb) && !this.amongHandoffs) return [];
    if (verb === 'follows') {
      const receivers = this.take(
        this.names.scan(sentence.start, start).filter(({ end }) => start - end <= 1),
      );
      return [this.link(predicate, this.sendersOf(predicate), receivers)];
    }
    const subjects = this.sendersOf(predicate);
    if (agent === undefined) return this.linksTo(predicate, subjects);
    const doers = receiversAt(this.names, agent, sentence.end, () => false).filter(isDeclaredEnd);
    if (verb === 'requests') return [this.link(predicate, subjects, this.take(doers))];
    if (verb === 'takes') this.take(doers);
    else if (verb !== 'calls' && targets.some(({ indirect }) => !indirect))
      return this.linksTo(predicate, doers);
    return verb === 'passes' || verb === 'gives'
      ? []
      : [this.link(predicate, doers, subjects.filter(isDeclaredEnd))];
  }

  private linksTo(predicate: Predicate, senders: readonly End[]): Link[] {
    const { names, amongHandoffs } = this;
    const { verb, sentence, targets, end } = predicate;
    const admitsStrangers = ({ start }: Found) =>
      amongHandoffs ? isHandoffVerb(verb) : verb === 'hands' && names.text[start - 1] === '@';
    const admitsPeople = amongHandoffs || verb === 'escalates' || verb === 'hands';
    const links: Link[] = [];
    for (const target of targets) {
      const sinceTheLast = links.length
        ? names.text.slice(this.lastReceivers.at(-1)?.end, target.start)
        : undefined;
      const isOnward = target.onward === true || sinceTheLast?.trim() === '';
      if (sinceTheLast !== undefined && !isOnward && !ANOTHER_RECEIVER.test(sinceTheLast)) continue;
      const named = target.indirect
        ? agentsAt(names, target.end, sentence.end).filter(({ end }) =>
            SECOND_OBJECT.test(names.text.slice(end, end + 6)),
          )
        : receiversAt(names, target.end, sentence.end, admitsStrangers);
      const receivers = this.take(named.filter(({ standing }) => standing !== 'person' || admitsPeople));
      const [last, previous] = [receivers.at(-1), links.at(-1)];
      if (!last) continue;
      this.lastReceivers = receivers;
      const object = previous ? '' : names.text.slice(end, target.start);
      const from = isOnward && previous ? previous.receivers : senders;
      links.push(this.link(predicate, from, receivers, object, names.text.slice(last.end, sentence.end)));
    }
    return links;
  }

  private sendersOf(predicate: Predicate): readonly End[] {
    if (this.followsTheWork(predicate)) return (this.lastSubjects = this.lastReceivers);
    const stated = subjectsOf(this.names, predicate, this.taken);
    const declared = stated.length ? stated : sourcesOf(this.names, predicate);
    const admitsStrangers = this.amongHandoffs && isHandoffVerb(predicate.verb) && !this.lastSubjects.length;
    const subjects =
      declared.length || !admitsStrangers ? declared : strangeSubjectsOf(this.names, predicate);
    if (subjects.length) return (this.lastSubjects = subjects);
    const owner = this.scene.ownerOf(this.passage);
    if (owner) return [impliedEnd(owner)];
    if (this.lastSubjects.length) return this.lastSubjects;
    const callsForHelp = predicate.verb === 'escalates' && enclosing(this.passage.section, 'human-review');
    return this.amongHandoffs || callsForHelp ? [ANY_END] : [];
  }

  /** In "to Coder, who passes it on" and "hand it to Coder, then return to Planner", Coder sends next. */
  private followsTheWork({ start, sentence }: Predicate): boolean {
    const last = this.lastReceivers.at(-1);
    if (!last || last.end > start || this.names.scan(last.end, start).length) return false;
    const { text } = this.names;
    if (last.start < sentence.start)
      return A_VERDICT.test(text.slice(sentence.start, start)) && !this.scene.ownerOf(this.passage);
    const between = text.slice(last.end, start);
    return (
      GOES_ON_FROM_THERE.test(between) ||
      (THEN.test(between) && COMES_BACK.test(text.slice(start, start + 12)))
    );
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
    const { phrase } = this.passage.block;
    const opening = termsIn(phrase, this.names.text.slice(sentence.start, clause)).condition;
    return {
      ...termsIn(phrase, PRONOUN.test(object) ? '' : object, opening, termsIn(phrase, rest).condition),
      escalates: verb === 'escalates',
      senders,
      receivers,
      clear: this.amongHandoffs && isHandoffVerb(verb),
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
  statementsOf(scene.passages)
    .filter(({ block }) => mayHandOver(scene, block))
    .flatMap((passage) => readLine(scene, passage));
