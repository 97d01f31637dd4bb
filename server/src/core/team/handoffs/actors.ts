import { isLine, memoize, type Block, type Inline, type Phrase } from '../../syntax';
import { labelOfPhrase } from '../names/label';
import { wordFrom } from '../names/words';
import type { Found } from './ends';
import { isDeclaredEnd } from './link';
import { agentsAt } from './parties';
import type { Scene } from './scene';
import { ACTORS } from './vocabulary';

const ALTERNATIVE = /^ \((?:and\/or|or|and|\+) /;
const FIRST_WORDS = 3;
const FIRST_DETAILS = 8;

/** It labels a field or heads a column that says who takes a step. */
export const namesTheActor = memoize(
  (phrase: Phrase): boolean => ACTORS.of(labelOfPhrase(phrase)?.words ?? []) !== undefined,
);

/** Who takes a step: whom it opens with, or names in or right after its label. */
export function actorsOf(scene: Scene, step: Inline): Found[] {
  const names = scene.names(step);
  const label = labelOfPhrase(step.phrase);
  const starts = label ? [label.start, ...(label.setOff ? [label.end, label.rest.start] : [])] : [0];
  const rows = starts.map((start) => agentsAt(names, start));
  const row =
    rows.find((one) => one.some(({ match }) => match !== 'loose')) ?? rows.findLast((one) => one.length);
  if (row) {
    const end = row.at(-1)?.end ?? 0;
    const aside = ALTERNATIVE.exec(names.text.slice(end))?.[0];
    return aside ? [...row, ...agentsAt(names, end + aside.length)] : row;
  }
  const from = label?.setOff && label.rest.text ? label.rest.start : (label?.start ?? 0);
  const reach = names.words[wordFrom(names.words, from) + FIRST_WORDS]?.start ?? names.text.length;
  return names
    .scan()
    .filter(({ start, match }) => start < reach && match !== 'loose')
    .slice(0, 1);
}

/** Whom a field under a step names: "Owner: Planner". */
export function assigneesIn(scene: Scene, details: readonly Block[]): Found[] {
  const lines = details.slice(0, FIRST_DETAILS).filter(isLine);
  const field = lines.find(({ phrase }) => namesTheActor(phrase));
  const rest = field && labelOfPhrase(field.phrase)?.rest;
  return rest ? scene.names(field).row(rest.start).filter(isDeclaredEnd) : [];
}

/** Whom the lines under a step open with. Several share the step only if they work side by side. */
export function subjectsIn(scene: Scene, details: readonly Block[], areParallel: boolean): Found[] {
  const rows = details
    .slice(0, FIRST_DETAILS)
    .filter(isLine)
    .map((line) => agentsAt(scene.names(line), 0));
  const [first = []] = rows;
  const isAlone = rows.flat().every(({ agent }) => first.some((found) => found.agent === agent));
  return isAlone ? first : areParallel ? rows.flat() : [];
}
