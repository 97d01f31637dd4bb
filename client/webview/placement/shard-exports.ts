import {
  forSpreadsheet,
  MAP_COLUMNS,
  partitionMapOf,
  PLAN_COLUMNS,
  toCsv,
  toJson,
} from '../../../server/src/simulation/export';
import { planOf } from '../../../server/src/simulation/scenario/plan';
import { send } from '../host';
import type { Snapshot } from './use-snapshot';

const exportFile = (fileName: string, text: string) => send({ type: 'exportFile', fileName, text });

function asCsvAndJson<Row extends object>(
  title: string,
  columns: readonly (keyof Row & string)[],
  rows: () => Row[],
) {
  const stem = title.toLowerCase().replace(' ', '-');
  return [
    {
      title: `${title} as CSV`,
      onPick: () => exportFile(`${stem}.csv`, forSpreadsheet(toCsv(columns, rows()))),
    },
    { title: `${title} as JSON`, onPick: () => exportFile(`${stem}.json`, toJson(rows())) },
  ];
}

/** The entries of the Export menu. */
export const exportsOf = (snapshot: Snapshot) => [
  ...asCsvAndJson('Partition map', MAP_COLUMNS, () => partitionMapOf(snapshot.map)),
  ...(snapshot.before ? asCsvAndJson('Migration plan', PLAN_COLUMNS, () => planOf(snapshot)) : []),
];
