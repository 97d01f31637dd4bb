import { changed } from '../../../server/src/simulation/placement/changes';
import { History } from '../../../server/src/simulation/placement/history';
import { DEFAULTS, nodeNamed } from '../../../server/src/simulation/settings';
import { finish } from '../../../server/src/simulation/work';

export const numbered = (count, stem = 'n') =>
  Array.from({ length: Number(count) }, (_, index) => nodeNamed(`${stem}${index}`));

export const listed = (names) => names.map((name) => ({ name, size: 1 }));

/** The moment after some changes. One may also carry a step's `pins`, `failed` and `rolledBack`. */
export function momentOf(settings, ...changes) {
  const whole = { ...('tenants' in settings ? DEFAULTS.shards : DEFAULTS.placement), ...settings };
  const steps = [];
  for (const change of changes) steps.push({ ...changed(steps.at(-1) ?? whole, change), ...change });
  return { ...finish(new History(whole).at(steps)), step: steps.at(-1) };
}

export const placed = (...scenario) => momentOf(...scenario).after;
