import { memoize, spanIn, type Line, type Phrase, type Span } from '../../../syntax';
import { wordFrom, wordsOf } from '../names/words';
import type { Passage } from '../passages';
import { predicatesOf, sentencesOf } from './clauses';
import type { Found, NameFinder } from './ends';
import { isDeclaredEnd, type HandoffReader, type Link } from './link';
import type { Scene } from './scene';
import { termsOf } from './terms';
import { isAboutWorkflow, mentionsHandoffs } from './topics';
import { LINKING_WORDS } from './vocabulary';

interface Pair {
  readonly senders: readonly Found[];
  readonly receivers: readonly Found[];
  readonly said: string;
  readonly clear: boolean;
}

const hasOrderingWord = memoize((phrase: Phrase) =>
  LINKING_WORDS.all(wordsOf(phrase)).some(
    ({ meaning }) => meaning === 'to' || meaning === 'after' || meaning === 'then',
  ),
);

const agentsAt = (names: NameFinder, from: number, to: number) =>
  names.row(from, to).filter((found) => isDeclaredEnd(found) && found.distinct);

/** "Planner to Coder: the plan", an arrow in words. */
function toPair(names: NameFinder, { start, end }: Span): Pair[] {
  const { words, text } = names;
  const first = wordFrom(words, start);
  const senders = names.row(words[first + Number(words[first]?.key === 'from')]?.start ?? end, end);
  const preposition = LINKING_WORDS.at(words, wordFrom(words, senders.at(-1)?.end ?? end));
  if (preposition?.meaning !== 'to') return [];
  const receivers = names.row(words[preposition.next]?.start ?? end, end);
  const said = text.slice(receivers.at(-1)?.end ?? end, end);
  const isSound = (found: Found) =>
    found.distinct && found.standing !== 'doubtful' && (found.standing !== 'unknown' || said.startsWith(':'));
  return [{ senders: senders.filter(isSound), receivers: receivers.filter(isSound), said, clear: true }];
}

/** "After Planner has a plan, Coder starts." */
function afterPair(names: NameFinder, { start, end }: Span): Pair[] {
  const opener = LINKING_WORDS.at(names.words, wordFrom(names.words, start));
  const comma = start + names.text.slice(start, end).indexOf(', ');
  if (opener?.meaning !== 'after' || comma < start) return [];
  const senders = agentsAt(names, names.words[opener.next]?.start ?? end, comma);
  return [
    { senders, receivers: agentsAt(names, comma, end), said: names.text.slice(start, comma), clear: false },
  ];
}

/** "Coder writes it, then Tester tries it." */
function thenPairs(names: NameFinder, { start, end }: Span): Pair[] {
  const { words } = names;
  let senders = agentsAt(names, start, end);
  return LINKING_WORDS.all(words, wordFrom(words, start), wordFrom(words, end)).flatMap(
    ({ meaning, next }) => {
      const receivers = meaning === 'then' ? agentsAt(names, words[next]?.start ?? end, end) : [];
      if (!receivers.length) return [];
      const pair = { senders, receivers, said: '', clear: false };
      senders = receivers;
      return pair;
    },
  );
}

function readLine(scene: Scene, passage: Passage<Line>): Link[] {
  const { block: line } = passage;
  const names = scene.names(line);
  if (!names.count || scene.isForbidden(passage)) return [];
  const amongHandoffs = mentionsHandoffs(passage.section) && !line.continues;
  return sentencesOf(line.phrase).flatMap((sentence, index) => {
    const hasVerb = predicatesOf(line.phrase).some((one) => one.sentence === sentence && one.targets.length);
    const pairs = [
      ...(amongHandoffs && index === 0 ? toPair(names, sentence) : []),
      ...afterPair(names, sentence),
      ...(hasVerb ? [] : thenPairs(names, sentence)),
    ];
    const span = spanIn(line, sentence.start, sentence.end);
    return pairs.map(({ said, ...pair }): Link => ({
      ...termsOf(said),
      ...pair,
      notation: 'sentence',
      span,
      list: scene.listOf(passage),
    }));
  });
}

/** Sentences that put agents in order without a verb of handing over. */
export const successionHandoffs: HandoffReader = (scene) =>
  scene.passages.lines
    .filter((passage) => isAboutWorkflow(passage) && hasOrderingWord(passage.block.phrase))
    .flatMap((passage) => readLine(scene, passage));
