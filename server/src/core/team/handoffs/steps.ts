import { contains, isNumbered, memoize, type Block, type Code, type Phrase, type Table } from '../../syntax';
import type { Section } from '../../sections';
import { wordsOf } from '../names/words';
import type { List } from '../passages';
import { columnKindOf } from '../read/rosters/vocabulary';
import { actorsOf, assigneesIn, namesTheActor, subjectsIn } from './actors';
import { chainsOf } from './chains';
import { drawnIn, isNumberedStep, type Written } from './drawings';
import type { Found } from './ends';
import { isDeclaredEnd, type HandoffReader, type Link } from './link';
import { prepositionOf } from './parties';
import type { Scene } from './scene';
import { termsOf } from './terms';
import { directionOf, isAboutWorkflow, tellsAnOrder } from './topics';
import { LINKING_WORDS } from './vocabulary';

const STEP_TITLE = /^\W*(?:step|phase|stage|fase|etapa|passo|paso|schritt|шаг|этап|阶段|步骤)\s?\d/i;
const STEP_COLUMN =
  /^(?:#|no\.?|step|order|phase|stage|fase|etapa|paso|ordem|orden|шаг|этап|阶段|步骤|단계|순서)$/i;
const FIRST_STEP = /^\D*1[.):]/;
const NUMBERED_TITLE = /^\W{0,6}\d{1,2}[.)] /;
const MOST_STEPS_BETWEEN = 1;

interface Step extends Written {
  /** What is written under it. */
  readonly details?: readonly Block[];
}

const saysParallel = memoize((phrase: Phrase) => LINKING_WORDS.meaningsIn(wordsOf(phrase)).has('parallel'));

const opensAStep = ({ phrase }: Written) => STEP_TITLE.test(phrase.text);

/** One agent who works "in parallel" or "independently" is outside the order. */
function takersOf(scene: Scene, step: Step): Found[] {
  const { details = [] } = step;
  const isParallel = saysParallel(step.phrase);
  const assignees = assigneesIn(scene, details);
  const named = assignees.length ? assignees : actorsOf(scene, step);
  const takers = named.length ? named : subjectsIn(scene, details, isParallel);
  return isParallel && takers.length === 1 ? [] : takers;
}

/** "Planner → Coder" says where the work goes, whoever takes the next step. */
function namesItsReceiver(scene: Scene, step: Written, actors: readonly Found[]): boolean {
  const names = scene.names(step);
  const [next] = names.scan(actors.findLast(({ span }) => span && contains(step.span, span))?.end);
  if (!next) return false;
  const followsAnArrow = chainsOf(step.phrase)[0]?.arrows.some(
    ({ end }) => end <= next.start && !names.hasWords(end, next.start),
  );
  return followsAnArrow === true || prepositionOf(names, next) === 'to';
}

function chain(scene: Scene, steps: readonly Step[], list: number): Link[] {
  const links: Link[] = [];
  let senders: Found[] = [];
  let skipped = 0;
  for (const step of steps) {
    const actors = takersOf(scene, step);
    if (!actors.length) {
      if ((skipped += 1) > MOST_STEPS_BETWEEN) senders = [];
      continue;
    }
    links.push({
      ...termsOf(),
      senders,
      receivers: actors,
      clear: false,
      notation: 'steps',
      span: step.span,
      list,
    });
    [senders, skipped] = [namesItsReceiver(scene, step, actors) ? [] : actors, 0];
  }
  return links;
}

function numberedSteps(scene: Scene, items: List): Link[] {
  const [first] = items;
  const listed = isNumbered(first.block) ? items : items.filter(({ block }) => opensAStep(block));
  if (!listed.length || scene.isForbidden(first)) return [];
  const steps = listed.map(({ block, children }) => ({
    ...block,
    details: children.map((child) => child.block),
  }));
  return chain(scene, steps, scene.listOf(first));
}

function tabulatedSteps(scene: Scene, table: Table): Link[] {
  if (!STEP_COLUMN.test(table.header.cells[0]?.phrase.text ?? '')) return [];
  if (table.header.cells.some(({ phrase }) => directionOf(phrase))) return [];
  const column = table.header.cells.findIndex(
    ({ phrase }) =>
      columnKindOf(phrase) === 'agent' || columnKindOf(phrase) === 'role' || namesTheActor(phrase),
  );
  const steps = table.rows.flatMap(({ cells: { [column]: cell }, span }) =>
    cell ? { ...cell, span, indent: 0 } : [],
  );
  return chain(scene, steps, table.span.start);
}

/** Lines of "Agent → what it does", which are in order even without numbers. */
function unnumberedSteps(scene: Scene, drawn: readonly Written[]): Written[] {
  const lines = drawn.filter(({ phrase }) => phrase.text);
  const isStep = (line: Written) => {
    const [arrow, another] = chainsOf(line.phrase)[0]?.arrows ?? [];
    return (
      arrow !== undefined &&
      arrow.start > 0 &&
      !another &&
      !scene
        .names(line)
        .row(arrow.end)
        .some((end) => isDeclaredEnd(end) && end.distinct)
    );
  };
  return lines.every(isStep) ? lines : [];
}

function drawnSteps(scene: Scene, block: Code): Link[] {
  const runs: Written[][] = [];
  for (const step of drawnIn(block).filter(isNumberedStep)) {
    if (!runs.length || FIRST_STEP.test(step.phrase.text)) runs.push([]);
    runs.at(-1)?.push(step);
  }
  return (runs.length ? runs : [unnumberedSteps(scene, drawnIn(block))]).flatMap((steps) =>
    chain(scene, steps, block.span.start),
  );
}

/** A bare number orders titles only in a section on the order of work, and not those that declare the agents. */
function titledSteps(scene: Scene, section: Section): Link[] {
  const isStep = ({ line, span }: Section) =>
    opensAStep(line) ||
    (NUMBERED_TITLE.test(line.phrase.text) && tellsAnOrder(section) && !scene.declaredAt(span.start));
  const steps = section.children.filter(isStep).map(({ line, blocks }) => ({ ...line, details: blocks }));
  return chain(scene, steps, section.span.start);
}

/** Steps in a stated order, each taken by an agent, who hands over to the agent of the next. */
export const stepHandoffs: HandoffReader = (scene) => {
  const { lists, tables, codes } = scene.passages;
  return [
    ...lists.filter(([first]) => isAboutWorkflow(first)).flatMap((list) => numberedSteps(scene, list)),
    ...tables.filter(isAboutWorkflow).flatMap(({ block }) => tabulatedSteps(scene, block)),
    ...codes.filter(isAboutWorkflow).flatMap(({ block }) => drawnSteps(scene, block)),
    ...scene.outline.sections
      .filter(({ children }) => children.length)
      .flatMap((section) => titledSteps(scene, section)),
  ];
};
