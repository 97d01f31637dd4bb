import { isLine, type Row } from '../../syntax';
import { wordsIn } from '../names/words';
import type { Passage } from '../passages';
import { chainsOf, type Arrow, type Chain } from './chains';
import { drawnIn, type Written } from './drawings';
import { ANY_END, impliedEnd, isDeclaredEnd, type End } from './link';
import type { Scene } from './scene';
import { readStage, stagesOf, type Stage } from './stages';
import { mentionsHandoffs } from './topics';
import { LINKING_WORDS } from './vocabulary';

/** The stages of one chain, with an arrow between each two. */
export interface Route {
  readonly passage: Passage;
  readonly line: Written;
  readonly stages: readonly Stage[];
  readonly arrows: readonly Arrow[];
  /** The senders to take if the first stage names none. */
  readonly entering: readonly End[];
}

/** The line before, from which a chain may run on. */
interface Above {
  readonly passage: Passage;
  readonly line: Written;
  readonly route: Route | undefined;
}

const CROSSED_OUT = /^(?:❌|🚫|✗)/u;
const OPENS_A_CONDITION = /^(?:if|when|unless)\b|[,:]\s*$/i;
const NO_STAGE: Stage = { head: [], tail: [], before: '', after: '', broken: false };
const IMPLIED_ARROW: Arrow = { start: 0, end: 0, points: 'forward', label: '' };

function linesOf({ block }: Passage): readonly Written[] {
  if (block.kind === 'code') return drawnIn(block);
  if (block.kind === 'line') return [block];
  const hasArrows = ({ cells }: Row) => cells.some(({ phrase }) => chainsOf(phrase).length);
  if (block.kind === 'divider' || !block.rows.some(hasArrows)) return [];
  return block.rows.flatMap(({ cells, span }) => cells.map((cell) => ({ ...cell, span, indent: 0 })));
}

const wholeStageOf = (scene: Scene, line: Written) =>
  readStage(scene.names(line), { start: 0, end: line.phrase.text.length }, false);

/** "Never Coder → Human" forbids the handoff. "If it does not build, Tester → Coder" states one. */
function isNegated({ phrase }: Written, { before }: Stage): boolean {
  const [first] = LINKING_WORDS.all(wordsIn(before));
  const isCondition = OPENS_A_CONDITION.test(before) && first?.first !== 0;
  return CROSSED_OUT.test(phrase.text) || (first?.meaning === 'negation' && !isCondition);
}

/** Who holds the work at the end of the line before. */
function holdersIn(scene: Scene, { route, line }: Above): readonly End[] {
  if (route) return route.stages.findLast(({ tail }) => tail.some(isDeclaredEnd))?.tail ?? route.entering;
  const { head, tail } = wholeStageOf(scene, line);
  return tail.length ? tail : head;
}

/** For a line that opens with an arrow. The items of a list fan out from their owner, and other lines run on. */
function carriedSenders(scene: Scene, passage: Passage, above: Above | undefined): readonly End[] {
  const { block } = passage;
  const runsOn = above && (isLine(block) ? !block.marker : above.passage === passage);
  const holders = runsOn ? holdersIn(scene, above) : [];
  const owner = holders.length || !isLine(block) ? undefined : scene.ownerOf(passage);
  return owner ? [impliedEnd(owner)] : holders;
}

/** For "if tests fail → Implementer": the line's own subject, or the agent whose entry it is in. */
function impliedSenders(scene: Scene, passage: Passage, first: Stage): readonly End[] {
  const subjects = first.head.filter((found) => isDeclaredEnd(found) && found.distinct);
  if (subjects.length || !isLine(passage.block)) return subjects;
  const owner = scene.ownerOf(passage);
  if (owner) return [impliedEnd(owner)];
  return mentionsHandoffs(passage.section) ? [ANY_END] : [];
}

function routeOf(
  scene: Scene,
  passage: Passage,
  line: Written,
  chain: Chain,
  above: Above | undefined,
): Route[] {
  const { start, end, arrows } = chain;
  const names = scene.names(line);
  const stages = stagesOf(names, chain);
  const [first = NO_STAGE] = stages;
  if (isNegated(line, first) || scene.isForbidden(passage)) return [];
  const opensWithArrow = start === 0 && (names.words[0]?.start ?? end) > (arrows[0]?.start ?? 0);
  const entering = opensWithArrow
    ? carriedSenders(scene, passage, above)
    : impliedSenders(scene, passage, first);
  return [{ passage, line, stages, arrows, entering }];
}

/** Every chain of arrows in the file, with those that run over from one line to the next. */
export function readRoutes(scene: Scene): Route[] {
  const routes: Route[] = [];
  let above: Above | undefined;
  for (const passage of scene.passages.all) {
    if (above?.passage.section !== passage.section) above = undefined;
    for (const line of linesOf(passage)) {
      const chains = chainsOf(line.phrase);
      if (!chains.length && !above?.route) {
        above = { passage, line, route: undefined };
        continue;
      }
      const own = chains.flatMap((chain) => routeOf(scene, passage, line, chain, above));
      if (above?.route && above.route.arrows.at(-1)?.end === above.line.phrase.text.length) {
        const stages = [NO_STAGE, own[0]?.stages[0] ?? wholeStageOf(scene, line)];
        routes.push({ passage, line, stages, arrows: [IMPLIED_ARROW], entering: holdersIn(scene, above) });
      }
      for (const route of own) routes.push(route);
      above = { passage, line, route: chains[0]?.start === 0 ? own[0] : undefined };
    }
  }
  return routes;
}
