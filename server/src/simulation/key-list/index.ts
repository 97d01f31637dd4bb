import { duplicatesIn } from '../faults';
import { counted, sum } from '../figures';
import { MAX_KEYS } from '../limits';
import { faultOfKey } from '../placement/key-types';
import { tooManyKeys } from '../placement/keys';
import { quoted, refuseFirst, SimulationError } from '../problem';
import type { KeyType, ListedKey } from '../settings';
import { columnsOf, isTitle, MOST_TITLE_ROWS, startOf } from './header';
import { readSizes } from './sizes';
import { readTable, type Row } from './table';

export const MAX_KEY_LIST_BYTES = 64 * 1024 * 1024;

export interface KeyList {
  readonly keys: readonly ListedKey[];
  /** What was left out, so that no line is dropped unseen. */
  readonly notes: readonly string[];
}

const TOTAL = /^(?:grand )?(?:total|sum|summe|gesamt):?$/i;
const JSON_ARRAY = /^\s*\[\s*(?:["\]{]|-?\d+\s*[,\]])/;
const OPENING_FENCE = /^```\w*(?=[\r\n])/;
const CLOSING_FENCE = /^```\s{0,9}(?![^])/m;
const INVISIBLE = /[\p{Cc}\u200b\ufeff\u00a0]/u;

/**
 * Reads a JSON array, one key a line, or a table as a spreadsheet saves it. Tenants are listed once each, and may
 * come with their shards. Throws `SimulationError`.
 */
export function readKeyList(written: string, type: KeyType, { areTenants = false } = {}): KeyList {
  const text = written
    .replace(/^\ufeff+/, '')
    .replace(OPENING_FENCE, '')
    .replace(CLOSING_FENCE, '');
  if (text.includes('\0') || text.startsWith('PK\u0003'))
    throw new SimulationError('This is not a text file. Save the sheet as CSV.');
  const list = JSON_ARRAY.test(text)
    ? { keys: readJson(text, areTenants), notes: [] }
    : readRows(text, type, areTenants);
  if (list.keys.length === 0) throw new SimulationError('The list has no keys.');
  if (list.keys.length > MAX_KEYS) throw tooManyKeys(list.keys.length);
  if (areTenants) refuseFirst(duplicatesIn(list.keys));
  return { keys: list.keys, notes: [...list.notes, ...doubtsAbout(list.keys)] };
}

/** Real systems hash bytes, so such a key is left as it is, though its twin on screen may go elsewhere. */
function doubtsAbout(keys: readonly ListedKey[]): string[] {
  const odd = keys.find(({ name }) => INVISIBLE.test(name) || name.normalize() !== name);
  return odd
    ? [`${quoted(odd.name)} has an invisible character or a decomposed accent, and is hashed as written.`]
    : [];
}

const listedKey = (name: string, size: number, shard: string | undefined): ListedKey =>
  shard ? { name, size, shard } : { name, size };

function readJson(text: string, areTenants: boolean): ListedKey[] {
  let entries: unknown[];
  try {
    entries = JSON.parse(text) as unknown[];
  } catch (error) {
    throw new SimulationError(`The list starts like JSON, but is not valid: ${(error as Error).message}.`);
  }
  return entries.map((entry, index) => {
    // An object is an entry of an exported partition map, or like one.
    const fields = (entry instanceof Object ? entry : { key: entry }) as Record<string, unknown>;
    const { key, tenant = key, name = tenant, size = 1, shard } = fields;
    const isKey = typeof name === 'string' || Number.isSafeInteger(name);
    if (isKey && typeof size === 'number' && size >= 0 && size <= Number.MAX_SAFE_INTEGER)
      return listedKey(String(name), size, areTenants && typeof shard === 'string' ? shard : undefined);
    const cause = isKey ? 'its size is not a number from 0 to 9e15' : 'it is not a string. Put it in quotes';
    throw new SimulationError(`Bad key, number ${index + 1} in the list: ${cause}.`);
  });
}

function readRows(text: string, type: KeyType, areTenants: boolean): KeyList {
  const { delimiter, rows } = readTable(text, isTitle);
  if (rows.length > MAX_KEYS + MOST_TITLE_ROWS + 1) throw tooManyKeys(rows.length);
  const { start, header } = startOf(rows, type);
  const isRepeat = ({ cells }: Row) =>
    delimiter && header?.cells.every((title, index) => title === cells[index]);
  const body = rows.slice(start).filter((row) => !isRepeat(row));
  const columns = columnsOf(header, body, areTenants);
  const cellsOf = (column: number) => body.map(({ cells, line }) => ({ text: cells[column] ?? '', line }));
  const notes = header
    ? [`Line ${header.line} is taken as the header: ${quoted(header.cells.join(', '))}.`]
    : [];
  const titles = header ? start - 1 : start;
  if (titles) notes.push(`Left out ${counted(titles, 'title line')} at the top.`);
  const shards = columns.shard === undefined ? [] : cellsOf(columns.shard);
  if (shards.length)
    notes.push('The list says where each tenant is today, and the directory algorithm starts from that.');

  const width = header?.cells.length ?? Math.min(...body.slice(0, 100).map(({ cells }) => cells.length));
  const cut =
    delimiter === ',' &&
    body.find(({ cells }) => columns.size === width - 1 && /^\d+$/.test(cells[width] ?? ''));
  if (cut)
    throw new SimulationError(
      `Line ${cut.line} has more cells than the others. Put a size with a comma in quotes.`,
    );

  const sizes = columns.size === undefined ? [] : readSizes(cellsOf(columns.size), delimiter);
  const names = cellsOf(columns.key);
  const last = names.at(-1);
  const total = sizes.at(-1) ?? NaN;
  const isSum = names.length > 2 && Math.abs(sum(sizes) - 2 * total) <= total / 100;
  if (last && sizes.length > 1 && (TOTAL.test(last.text) || (!last.text && isSum))) {
    names.pop();
    notes.push(`Line ${last.line} is taken as a total, and left out.`);
  }
  const keys = names.map(({ text: name, line }, index) => {
    const fault = name ? faultOfKey(name, type) : 'the key is missing.';
    if (fault) throw new SimulationError(`Bad key on line ${line}: ${fault}`);
    return listedKey(name, sizes[index] ?? 1, shards[index]?.text);
  });
  return { keys, notes };
}
