import { counted, sum } from '../figures';
import { faultOfKey } from '../placement/key-types';
import { quoted, SimulationError } from '../problem';
import type { KeyType, ListedKey, ListOptions, Pin } from '../settings';
import { columnsOf, describeColumns, isTitle, NO_COLUMN, type Columns } from './columns';
import { MAX_TITLE_ROWS, startOf } from './header';
import { readSizes, type Cell } from './sizes';
import { readTable, type Row, type Table } from './table';

/** What the top of a table says about the rest. */
export interface TableHead {
  readonly table: Table;
  readonly header: Row | undefined;
  /** How many rows stand above the first key. */
  readonly start: number;
  /** One for each column, empty where there is no header. */
  readonly titles: readonly string[];
  readonly sample: readonly Row[];
  readonly columns: Columns;
}

const SAMPLE_ROWS = 100;
const TOTAL = /^(?:grand )?(?:total|sum|summe|gesamt):?$/i;
const YES = /^(?:true|yes|1|wahr|vrai)$/i;

export function headOf(text: string, type: KeyType, options: ListOptions, readsShards: boolean): TableHead {
  const names = [options.keyColumn, options.sizeColumn, options.shardColumn]
    .flatMap((name) => name?.toLowerCase() ?? [])
    .filter((name) => name !== NO_COLUMN && name !== '1');
  const guessed = readTable(text, isTitle);
  // Whoever names a column has a table, even if none of its titles is known and it holds no sizes.
  const table = guessed.delimiter || names.length === 0 ? guessed : readTable(text, () => true);
  const top: Row[] = [];
  table.forEach((row) => top.push(row) < MAX_TITLE_ROWS + SAMPLE_ROWS);
  const found = startOf(top, type);
  // A title that the user names shows which row is the header.
  const named = top
    .slice(0, MAX_TITLE_ROWS)
    .findIndex(({ cells }) => cells.some((cell) => /\D/.test(cell) && names.includes(cell.toLowerCase())));
  const { start, header } = named < 0 ? found : { start: named + 1, header: top[named] };
  const sample = top.slice(start);
  const width = Math.max(
    ...[header ?? [], sample].flat().map(({ cells }) => cells.findLastIndex(Boolean) + 1),
    1,
  );
  const titles = Array.from({ length: width }, (_, column) => header?.cells[column] ?? '');
  return { table, header, start, titles, sample, columns: columnsOf(titles, sample, options, readsShards) };
}

export function readRows(head: TableHead, type: KeyType, readsShards: boolean) {
  const { table, header, start, titles, sample, columns } = head;
  const width = header?.cells.length ?? Math.min(...sample.map(({ cells }) => cells.length));
  const isHeaderAgain = (cells: readonly string[]) =>
    table.delimiter && header?.cells.every((title, index) => title === cells[index]);
  const isSplitSize = (cells: readonly string[]) =>
    table.delimiter === ',' && columns.size === width - 1 && /^\d+$/.test(cells[width] ?? '');

  const keys: { -readonly [Field in keyof ListedKey]: ListedKey[Field] }[] = [];
  const lines: number[] = [];
  const sizeCells: Cell[] = [];
  const pins: Pin[] = [];
  let rows = 0;
  table.forEach(({ cells, line }) => {
    if (rows++ < start || isHeaderAgain(cells)) return true;
    if (isSplitSize(cells))
      throw new SimulationError(
        `Line ${line} has more cells than the others. Put a size with a comma in quotes.`,
      );
    const cellIn = (column: number | undefined) => (column === undefined ? '' : (cells[column] ?? ''));
    const [name, shard] = [cellIn(columns.key), cellIn(columns.shard)];
    keys.push(shard ? { name, size: 1, shard } : { name, size: 1 });
    lines.push(line);
    if (columns.size !== undefined) sizeCells.push({ text: cellIn(columns.size), line });
    if (shard && YES.test(cellIn(columns.pinned))) pins.push({ tenant: name, shard });
    return true;
  });

  const notes = header
    ? [`Line ${header.line} is taken as the header: ${quoted(header.cells.join(', '))}.`]
    : [];
  const titleLines = header ? start - 1 : start;
  if (titleLines) notes.push(`Left out ${counted(titleLines, 'title line')} at the top.`);
  if (titles.length > 1) notes.push(describeColumns(titles, columns, readsShards));

  const sizes = readSizes(sizeCells, table.delimiter);
  if (endsInTotal(keys.at(-1)?.name ?? '', sizes)) {
    keys.pop();
    notes.push(`Line ${lines.at(-1) ?? 0} is taken as a total, and left out.`);
  }
  keys.forEach((key, index) => {
    const fault = key.name ? faultOfKey(key.name, type) : 'the key is missing.';
    if (fault) throw new SimulationError(`Bad key on line ${lines[index] ?? 0}: ${fault}`);
    key.size = sizes[index] ?? 1;
  });
  return { keys, pins, notes };
}

/** A last row is a total if it says so, or if it has no name and its size is the sum of the others. */
function endsInTotal(name: string, sizes: readonly number[]): boolean {
  const last = sizes.at(-1) ?? NaN;
  const isSum = sizes.length > 2 && Math.abs(sum(sizes) - 2 * last) <= last / 100;
  return sizes.length > 1 && (TOTAL.test(name) || (!name && isSum));
}
