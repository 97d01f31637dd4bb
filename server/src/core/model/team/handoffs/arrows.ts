import { inlinesOf, isLine } from '../../../syntax';
import { wordsIn } from '../names/words';
import type { Passage } from '../passages';
import { chainsOf, type Arrow, type Chain } from './chains';
import { drawnIn, type Written } from './drawings';
import { hopsOf, type Route } from './hops';
import { ANY_END, impliedEnd, isDeclaredEnd, type End, type HandoffReader, type Link } from './link';
import type { Scene } from './scene';
import { readStage, type Stage } from './stages';
import { isAboutWorkflow, mentionsHandoffs } from './topics';
import { LINKING_WORDS } from './vocabulary';

const FORBIDS = /^(?:❌|🚫|✗)/u;

function stagesOf(scene: Scene, line: Written, { start, end, arrows }: Chain): Stage[] {
  const names = scene.names(line);
  return [...arrows, undefined].map((arrow: Arrow | undefined, index) =>
    readStage(names, { start: arrows[index - 1]?.end ?? start, end: arrow?.start ?? end }),
  );
}

function isNegated({ phrase }: Written, { before }: Stage): boolean {
  const words = wordsIn(before);
  const [first] = LINKING_WORDS.all(words);
  const isCondition = /^(?:if|when|unless)\b|[,:]\s*$/i.test(before) && first?.first !== 0;
  return FORBIDS.test(phrase.text) || (first?.meaning === 'negation' && !isCondition);
}

/** A chain may go on from the line before, when that ends with an arrow or this opens with one. */
class Routes {
  readonly routes: Route[] = [];
  private previous:
    | {
        readonly passage: Passage;
        readonly line: Written;
        readonly stage?: Stage;
        readonly dangling?: readonly End[];
      }
    | undefined;

  constructor(private readonly scene: Scene) {}

  read(passage: Passage, line: Written): void {
    const previous = this.previous?.passage.section === passage.section ? this.previous : undefined;
    const chains = chainsOf(line.phrase);
    this.previous = { passage, line };
    if (!chains.length && previous?.dangling) {
      const whole = { start: 0, end: line.phrase.text.length };
      const arrow: Arrow = { start: 0, end: 0, points: 'forward', label: '' };
      const stages = [
        readStage(this.scene.names(line), { start: 0, end: 0 }),
        readStage(this.scene.names(line), whole),
      ];
      this.routes.push({ passage, line, stages, arrows: [arrow], entering: previous.dangling });
    }
    for (const chain of chains) {
      const stages = stagesOf(this.scene, line, chain);
      const [first, last] = [stages[0], stages.at(-1)];
      if (!first || !last || isNegated(line, first) || this.scene.isForbidden(passage)) continue;
      const opensWithArrow =
        chain.start === 0 && !wordsIn(line.phrase.text.slice(0, chain.arrows[0]?.start)).length;
      const entering = opensWithArrow
        ? this.carriedFrom(previous, passage)
        : this.impliedSenders(passage, line, first);
      const route = { passage, line, stages, arrows: chain.arrows, entering };
      this.routes.push(route);
      if (chain.start > 0) continue;
      if (previous?.dangling && !opensWithArrow && chain.arrows[0])
        this.routes.push({
          ...route,
          stages: [readStage(this.scene.names(line), { start: 0, end: 0 }), first],
          arrows: [{ ...chain.arrows[0], label: '' }],
          entering: previous.dangling,
        });
      const lastSenders = stages.findLast(({ tail }) => tail.some(isDeclaredEnd))?.tail ?? entering;
      const endsWithArrow = chain.arrows.at(-1)?.end === line.phrase.text.length;
      this.previous = {
        passage,
        line,
        stage: { ...last, tail: lastSenders as Stage['tail'] },
        dangling: endsWithArrow ? lastSenders : undefined,
      };
    }
  }

  /** The items of a list that each open with an arrow fan out from their owner. Other lines run on. */
  private carriedFrom(previous: Routes['previous'], passage: Passage): readonly End[] {
    const owner = this.scene.ownerOf(passage);
    if (isLine(passage.block) && passage.block.marker) return owner ? [impliedEnd(owner)] : [];
    if (!previous || (previous.passage !== passage && !isLine(passage.block))) return [];
    const stage =
      previous.stage ??
      readStage(this.scene.names(previous.line), { start: 0, end: previous.line.phrase.text.length });
    return stage.tail.length ? stage.tail : stage.head;
  }

  /** For "if tests fail → Implementer": the line's own subject, or the agent whose entry it is in. */
  private impliedSenders(passage: Passage, line: Written, first: Stage): readonly End[] {
    const subjects = first.head.filter((found) => isDeclaredEnd(found) && found.distinct);
    if (subjects.length) return subjects;
    const owner = line === passage.block ? this.scene.ownerOf(passage) : undefined;
    if (owner) return [impliedEnd(owner)];
    return line === passage.block && mentionsHandoffs(passage.section) ? [ANY_END] : [];
  }
}

function linesOf({ block }: Passage): readonly Written[] {
  if (block.kind === 'code') return drawnIn(block);
  if (block.kind === 'line') return [block];
  if (block.kind === 'divider') return [];
  const hasArrows = inlinesOf(block).some(({ phrase }) => chainsOf(phrase).length);
  return hasArrows
    ? block.rows.flatMap(({ cells, span }) => cells.map((cell) => ({ ...cell, span, indent: 0 })))
    : [];
}

/** `A → B: payload`, with chains, rows of names on either side, and chains that run over several lines. */
export const arrowHandoffs: HandoffReader = (scene) => {
  const reader = new Routes(scene);
  for (const passage of scene.passages.all) for (const line of linesOf(passage)) reader.read(passage, line);

  const read = (route: Route, amongHandoffs: boolean): Link[] =>
    hopsOf(route, {
      amongHandoffs,
      inWorkflow: isAboutWorkflow(route.passage),
      list: scene.listOf(route.passage),
    });
  const isBetweenAgents = ({ senders, receivers }: Link) =>
    [...senders, ...receivers].every((end) => end.span && isDeclaredEnd(end));
  const lists = new Set(
    reader.routes.flatMap((route) => read(route, false).filter(isBetweenAgents)).map(({ list }) => list),
  );
  return reader.routes.flatMap((route) =>
    read(route, mentionsHandoffs(route.passage.section) || lists.has(scene.listOf(route.passage))),
  );
};
