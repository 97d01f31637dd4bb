import { counted, percent, times } from '../../../simulation/figures';
import { CATALOG } from '../../../simulation/placement/catalog';
import { changed, describeChange, nextNodes } from '../../../simulation/placement/changes';
import { compare, type Outcome } from '../../../simulation/placement/compare';
import { keysOf } from '../../../simulation/placement/keys';
import type { PlacementSettings, ShardSettings } from '../../../simulation/settings';
import { print, printable, printJson, UsageError } from '../../terminal';
import { changeOf, type PlacementOptions } from './options';
import { printCsv, table, withProgress } from './output';

/** An algorithm that refuses the nodes has no figures, and its refusal is what it cannot do. */
type Row = Partial<Outcome> & { readonly algorithm: string; readonly cannot: string };

export function printComparison(
  settings: PlacementSettings | ShardSettings,
  options: PlacementOptions,
): void {
  const change = changeOf(options) ?? { add: nextNodes(settings.nodes) };
  const keys = withProgress(keysOf(settings));
  const rows: Row[] = withProgress(compare(settings, keys, settings, changed(settings, change))).map(
    (row) => ({
      ...row,
      cannot: 'refusal' in row ? row.refusal : CATALOG[row.algorithm].cannot,
    }),
  );
  const minimum = rows.find((row) => row.minimum !== undefined)?.minimum;
  if (minimum === undefined) throw new UsageError(rows[0]?.cannot);
  const label = describeChange(change);
  if (options.format === 'json') printJson({ change: label, keys: keys.count, algorithms: rows });
  else if (options.format === 'csv')
    printCsv(['algorithm', 'peakOverMean', 'spread', 'moved', 'share', 'stranded', 'cannot'], rows);
  else printText(`${label}, on ${counted(keys.count, 'key')}`, minimum, rows);
}

function printText(title: string, minimum: number, rows: readonly Row[]): void {
  const shown = (value: number | undefined, write: typeof percent) =>
    value === undefined ? '–' : write(value);
  const lines = rows.map(({ algorithm, peakOverMean, spread, share, stranded, cannot }) => [
    algorithm,
    shown(peakOverMean, times),
    shown(spread, percent),
    shown(share, percent),
    (stranded ? `Leaves ${counted(stranded, 'key')} with no live owner. ` : '') + cannot,
  ]);
  print(`${printable(title)}. In theory, keeping an even load moves ${percent(minimum)}.\n\n`);
  print(table([['Algorithm', 'Peak/mean', 'Spread', 'Moved', 'Cannot'], ...lines]));
}
