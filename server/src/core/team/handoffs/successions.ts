import { memoize, spanIn, type Line, type Phrase, type Span } from '../../syntax';
import { wordFrom, wordsOf } from '../names/words';
import { statementsOf, type Passage } from '../passages';
import { IS_COMMON, predicatesOf, sentencesOf } from './clauses';
import type { Found, NameFinder } from './ends';
import { isStranger, type HandoffReader, type Link } from './link';
import { agentsAt, prepositionOf } from './parties';
import type { Scene } from './scene';
import { termsIn } from './terms';
import { isAboutWorkflow, mentionsHandoffs } from './topics';
import { ORDER_WORDS } from './vocabulary';
import { wordedPairs, type Pair } from './worded-pairs';

const IS_NOT_THERE = /^ (?:is|are) (?:un|down|not|absent|offline|busy)/;
const OPENS_WITH_FIRST = /^first\b/i;
const A_VERB_FOLLOWS = /^ [a-z]+s\b/;

const guess = (senders: readonly Found[], receivers: readonly Found[], said = ''): Pair[] =>
  senders.length && receivers.length ? [{ senders, receivers, said, clear: false }] : [];

const hasOrderingWord = memoize((phrase: Phrase) => ORDER_WORDS.all(wordsOf(phrase)).length > 0);

/** Reads the order of work in one sentence. */
class Succession {
  constructor(
    private readonly names: NameFinder,
    private readonly sentence: Span,
    private readonly amongHandoffs: boolean,
  ) {}

  /** "After Planner has a plan, Coder starts." Among handoffs, "when" and "if" say as much, but for a verb. */
  opening(hasVerb: boolean): Pair[] {
    const {
      names,
      sentence: { start, end },
    } = this;
    const opener = ORDER_WORDS.at(names.words, wordFrom(names.words, start));
    const orders =
      opener?.meaning === 'after' || (opener?.meaning === 'when' && this.amongHandoffs && !hasVerb);
    if (!orders) return [];
    const text = names.text.slice(start, end);
    const commas = [...text.matchAll(/, /g)].map(({ index }) => start + index);
    const [first] = names.scan(start, commas[0] ?? end);
    const isSubject =
      first &&
      (wordFrom(names.words, first.start) <= opener.next + 1 || prepositionOf(names, first) === 'by');
    const senders = isSubject ? agentsAt(names, first.start, commas[0] ?? end) : [];
    const last = senders.at(-1)?.end ?? end;
    if (IS_NOT_THERE.test(names.text.slice(last, end))) return [];
    const clauses =
      commas.length || hasVerb
        ? commas
        : names
            .scan(last, end)
            .filter((found) => !prepositionOf(names, found))
            .map((found) => found.start);
    const clause = clauses.find((at) => at >= last && this.actorsAt(at).length);
    return clause === undefined ? [] : guess(senders, this.actorsAt(clause), names.text.slice(start, clause));
  }

  /** "Coder writes it, then Tester tries it", "Tester starts after Coder", "Tester signs before Deployer ships". */
  linked(holders: readonly Found[]): Pair[] {
    const {
      names,
      sentence: { start, end },
    } = this;
    const { words } = names;
    const [first, limit] = [wordFrom(words, start), wordFrom(words, end)];
    let senders = holders;
    return ORDER_WORDS.all(words, first, limit).flatMap((order) => {
      const following = words[order.next]?.start ?? end;
      const named = agentsAt(names, following, end);
      if (order.meaning === 'then') {
        // "And Tester then tries it."
        const subject = names
          .scan(words[order.first - 3]?.start, following)
          .filter((found) => found.start > start && found.end + 1 === words[order.first]?.start);
        const [from, to] = [senders, named.length ? named : subject];
        if (to.length) senders = to;
        return guess(from, to);
      }
      const isClause =
        order.first > first && this.amongHandoffs && named.some((found) => found.match !== 'loose');
      if (isClause && order.meaning === 'after')
        return guess(named, senders, names.text.slice(words[order.first]?.start, end));
      return isClause && order.meaning === 'before' ? guess(senders, named) : [];
    });
  }

  subjects(): Found[] {
    const {
      names,
      sentence: { start, end },
    } = this;
    return agentsAt(
      names,
      start + (OPENS_WITH_FIRST.exec(names.text.slice(start, end))?.[0].length ?? 0),
      end,
    );
  }

  private actorsAt(from: number): Found[] {
    const { names, sentence, amongHandoffs } = this;
    const agents = agentsAt(names, from, sentence.end);
    if (agents.length || !amongHandoffs) return agents;
    return names
      .row(from, sentence.end)
      .filter(
        (found) =>
          isStranger(found) &&
          found.distinct &&
          A_VERB_FOLLOWS.test(names.text.slice(found.end, found.end + 20)),
      );
  }
}

function readLine(scene: Scene, passage: Passage<Line>): Link[] {
  const { block: line } = passage;
  const names = scene.names(line);
  const amongHandoffs = mentionsHandoffs(passage.section);
  if (!(names.count || (amongHandoffs && names.text.includes('-to-'))) || scene.isForbidden(passage))
    return [];
  const predicates = predicatesOf(line.phrase).filter(({ verb, targets }) =>
    targets.some(({ end, indirect }) => (IS_COMMON.has(verb) || indirect ? names.row(end).length : true)),
  );
  let holders: readonly Found[] = [];
  return sentencesOf(line.phrase).flatMap((sentence) => {
    const hasVerb = predicates.some((one) => one.sentence === sentence);
    const succession = new Succession(names, sentence, amongHandoffs);
    const opening = succession.opening(hasVerb);
    const opensWithThen =
      ORDER_WORDS.at(names.words, wordFrom(names.words, sentence.start))?.meaning === 'then';
    if (!opensWithThen) holders = opening[0]?.receivers ?? succession.subjects();
    const linked = hasVerb ? [] : succession.linked(holders);
    holders = linked.at(-1)?.receivers ?? holders;
    const span = spanIn(line, sentence.start, sentence.end);
    return [...(amongHandoffs ? wordedPairs(names, sentence) : []), ...opening, ...linked].map(
      ({ said, ...pair }): Link => ({
        ...termsIn(line.phrase, said),
        ...pair,
        notation: 'sentence',
        span,
        list: scene.listOf(passage),
      }),
    );
  });
}

/** Sentences that put agents in order without a verb of handing over. */
export const successionHandoffs: HandoffReader = (scene) =>
  statementsOf(scene.passages)
    .filter((passage) => isAboutWorkflow(passage) && hasOrderingWord(passage.block.phrase))
    .flatMap((passage) => readLine(scene, passage));
