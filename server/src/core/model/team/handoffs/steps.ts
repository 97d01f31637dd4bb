import { isNumbered, type Code, type Table } from '../../../syntax';
import type { Section } from '../../sections';
import { labelOfPhrase } from '../names/label';
import { wordFrom } from '../names/words';
import type { List } from '../passages';
import { headOf } from '../rosters/table';
import { chainsOf } from './chains';
import { drawnIn, isNumberedStep, type Written } from './drawings';
import type { Found } from './ends';
import { isDeclaredEnd, type HandoffReader, type Link } from './link';
import { prepositionOf } from './parties';
import type { Scene } from './scene';
import { termsOf } from './terms';
import { directionOf, isAboutWorkflow } from './topics';
import { LINKING_WORDS } from './vocabulary';

const STEP_TITLE = /^\W*(?:step|phase|stage|fase|etapa|passo|paso|schritt|шаг|этап|阶段|步骤)\s?\d/i;
const STEP_COLUMN =
  /^(?:#|no\.?|step|order|phase|stage|fase|etapa|paso|ordem|orden|шаг|этап|阶段|步骤|단계|순서)$/i;
const FIRST_STEP = /^\D*1[.)]/;
const FIRST_WORDS = 3;
const MOST_STEPS_BETWEEN = 1;

/** Who takes a step: whom it opens with, or names in or right after its label. */
function actorsOf(scene: Scene, step: Written): Found[] {
  const names = scene.names(step);
  const label = labelOfPhrase(step.phrase);
  const starts = label ? [label.start, ...(label.setOff ? [label.end, label.rest.start] : [])] : [0];
  const rows = starts.map((start) =>
    names.row(start).filter((found) => isDeclaredEnd(found) && found.distinct),
  );
  const row =
    rows.find((one) => one.some(({ match }) => match !== 'loose')) ?? rows.findLast((one) => one.length);
  if (row) return row;
  const from = label?.setOff && label.rest.text ? label.rest.start : (label?.start ?? 0);
  const reach = names.words[wordFrom(names.words, from) + FIRST_WORDS]?.start ?? names.text.length;
  return names
    .scan()
    .filter(({ start, match }) => start < reach && match !== 'loose')
    .slice(0, 1);
}

/** "Planner → Coder" says where the work goes, whoever takes the next step. */
function namesItsReceiver(scene: Scene, step: Written, actors: readonly Found[]): boolean {
  const names = scene.names(step);
  const [next] = names.scan(actors.at(-1)?.end);
  if (!next) return false;
  const followsAnArrow = chainsOf(step.phrase)[0]?.arrows.some(
    ({ end }) => end <= next.start && !names.hasWords(end, next.start),
  );
  return followsAnArrow === true || prepositionOf(names, next) === 'to';
}

function chain(scene: Scene, steps: readonly Written[], list: number): Link[] {
  const links: Link[] = [];
  let senders: Found[] = [];
  let skipped = 0;
  for (const step of steps) {
    const actors = actorsOf(scene, step);
    const standsApart =
      actors.length === 1 && LINKING_WORDS.meaningsIn(scene.names(step).words).has('parallel');
    if (!actors.length || standsApart) {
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
  if (!isNumbered(first.block) || scene.isForbidden(first)) return [];
  const lines = items.map(({ block }) => block);
  return chain(scene, lines, scene.listOf(first));
}

function tabulatedSteps(scene: Scene, table: Table): Link[] {
  if (!STEP_COLUMN.test(table.header.cells[0]?.phrase.text ?? '')) return [];
  if (table.header.cells.some(({ phrase }) => directionOf(phrase))) return [];
  const column = table.header.cells.findIndex(
    ({ phrase }) => headOf(phrase) === 'agent' || headOf(phrase) === 'role',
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

function titledSteps(scene: Scene, { children, span }: Section): Link[] {
  const titles = children.map(({ line }) => line).filter((line) => STEP_TITLE.test(line.phrase.text));
  return chain(scene, titles, span.start);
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
