import {
  MAP_COLUMNS,
  partitionMapOf,
  PLAN_COLUMNS,
  toCsv,
  toJson,
} from '../../../server/src/simulation/export';
import { planOf } from '../../../server/src/simulation/shards/migration';
import type { Snapshot } from './use-snapshot';

export type OnExport = (fileName: string, text: string) => void;

/** The entries of the Export menu. */
export function exportsOf(snapshot: Snapshot, onExport: OnExport) {
  const both = <Row extends object>(
    title: string,
    columns: readonly (keyof Row & string)[],
    rows: () => Row[],
  ) => {
    const stem = title.toLowerCase().replace(' ', '-');
    return [
      { title: `${title} as CSV`, onPick: () => onExport(`${stem}.csv`, toCsv(columns, rows())) },
      { title: `${title} as JSON`, onPick: () => onExport(`${stem}.json`, toJson(rows())) },
    ];
  };
  return [
    ...both('Partition map', MAP_COLUMNS, () => partitionMapOf(snapshot.after)),
    ...(snapshot.before ? both('Migration plan', PLAN_COLUMNS, () => planOf(snapshot, snapshot.step)) : []),
  ];
}
