import { duplicatesIn } from '../faults';
import { counted, sum } from '../figures';
import { MAX_KEYS } from '../limits';
import { faultOfKey } from '../placement/key-types';
import { tooManyKeys } from '../placement/keys';
import { quoted, refuseFirst, SimulationError } from '../problem';
import type { KeyType, ListedKey } from '../settings';
import { looksLikeSize, readSizes } from './sizes';
import { readTable, type Row } from './table';

export const MAX_KEY_LIST_BYTES = 64 * 1024 * 1024;

export interface KeyList {
  readonly keys: readonly ListedKey[];
  /** What was left out, so that no line is dropped unseen. */
  readonly notes: readonly string[];
}

const KEY_WORDS =
  'key tenant name id customer account user org organization client uuid kunde mandant nom nombre';
const SIZE_WORDS =
  'size weight load bytes rows count requests storage volume kb mb gb tb größe taille tamaño';

const titleOf = (words: string, lead: string, tail: string) =>
  new RegExp(`^${lead}(?:${words.replaceAll(' ', '|')})s?${tail}$`, 'iu');
const KEY_TITLE = titleOf(KEY_WORDS, '(?:(?:cache|partition|shard)[ _]?)?', '(?:[ _]?(?:id|name|key))?');
const SIZE_TITLE = titleOf(SIZE_WORDS, '(?:\\p{L}{1,20}[ _])?', '(?:[ _(][^\\d]{0,20})?');
const TOTAL = /^(?:grand )?(?:total|sum|summe|gesamt):?$/i;
const JSON_ARRAY = /^\s*\[\s*(?:["\]{]|-?\d+\s*[,\]])/;
const OPENING_FENCE = /^```\w*(?=[\r\n])/;
const CLOSING_FENCE = /^```\s{0,9}(?![^])/m;
const INVISIBLE = /[\p{Cc}\u200b\ufeff\u00a0]/u;
const SPOILT_SIZE = /^(?:#[A-Z].*|nan|n\/?a|null|none|-?inf(?:inity)?|[-?])$|\d$/i;
const MOST_TITLE_ROWS = 10;

/** Reads a JSON array, one key a line, or a table as a spreadsheet saves it. Throws `SimulationError`. */
export function readKeyList(written: string, type: KeyType, { isUnique = false } = {}): KeyList {
  const text = written
    .replace(/^\ufeff+/, '')
    .replace(OPENING_FENCE, '')
    .replace(CLOSING_FENCE, '');
  if (text.includes('\0') || text.startsWith('PK\u0003'))
    throw new SimulationError('This is not a text file. Save the sheet as CSV.');
  const list = JSON_ARRAY.test(text) ? { keys: readJson(text), notes: [] } : readRows(text, type);
  if (list.keys.length === 0) throw new SimulationError('The list has no keys.');
  if (list.keys.length > MAX_KEYS) throw tooManyKeys(list.keys.length);
  if (isUnique) refuseFirst(duplicatesIn(list.keys));
  return { keys: list.keys, notes: [...list.notes, ...doubtsAbout(list.keys)] };
}

/** Real systems hash bytes, so such a key is left as it is, though its twin on screen may go elsewhere. */
function doubtsAbout(keys: readonly ListedKey[]): string[] {
  const odd = keys.find(({ name }) => INVISIBLE.test(name) || name.normalize() !== name);
  return odd
    ? [`${quoted(odd.name)} has an invisible character or a decomposed accent, and is hashed as written.`]
    : [];
}

function readJson(text: string): ListedKey[] {
  let entries: unknown[];
  try {
    entries = JSON.parse(text) as unknown[];
  } catch (error) {
    throw new SimulationError(`The list starts like JSON, but is not valid: ${(error as Error).message}.`);
  }
  return entries.map((entry, index) => {
    // An object is an entry of an exported partition map, or like one.
    const fields = (entry instanceof Object ? entry : { key: entry }) as Record<string, unknown>;
    const { key, tenant = key, name = tenant, size = 1 } = fields;
    const isKey = typeof name === 'string' || Number.isSafeInteger(name);
    if (isKey && typeof size === 'number' && size >= 0 && size <= Number.MAX_SAFE_INTEGER)
      return { name: String(name), size };
    const cause = isKey ? 'its size is not a number from 0 to 9e15' : 'it is not a string. Put it in quotes';
    throw new SimulationError(`Bad key, number ${index + 1} in the list: ${cause}.`);
  });
}

const isTitle = (cell: string) => KEY_TITLE.test(cell) || SIZE_TITLE.test(cell);

const filled = ({ cells }: Row) => cells.filter(Boolean).length;

/** A first key whose size went wrong must be reported, and not pass for a header. */
const isSpoilt = ({ cells }: Row) => cells.slice(1).some((cell) => SPOILT_SIZE.test(cell));

/** Where the keys start, and the header just above them if there is one. */
function startOf(rows: readonly Row[], type: KeyType): { start: number; header?: Row } {
  const top = rows.slice(0, MOST_TITLE_ROWS);
  const hasSize = ({ cells }: Row) => cells.slice(cells.findIndex(Boolean) + 1).some(looksLikeSize);
  const isWide = top.some((row) => filled(row) > 1);
  const firstSized = top.findIndex(hasSize);
  const above = firstSized < 0 ? top.slice(0, isWide ? undefined : 1) : top.slice(0, firstSized);
  const titled = above.findLastIndex((row) => (!isWide || filled(row) > 1) && row.cells.some(isTitle));
  const unknown = firstSized < 0 ? -1 : above.findLastIndex((row) => filled(row) > 1 && !isSpoilt(row));
  // Above numbers or UUIDs, a word can only be their title.
  const isWord = type !== 'text' && rows.length > 1 && /^\D+$/.test(top[0]?.cells.join('') ?? '');
  const index = titled >= 0 ? titled : unknown >= 0 ? unknown : isWord ? 0 : -1;
  // With no header, a title is what a blank line or a # sets apart from the first key.
  const last = firstSized > 0 ? above.at(-1) : undefined;
  const isApart = last && (last.line + 1 !== top[firstSized]?.line || last.cells[0]?.startsWith('#'));
  return { start: index < 0 && isApart && !isSpoilt(last) ? firstSized : index + 1, header: rows[index] };
}

function columnsOf(header: Row | undefined, body: readonly Row[]) {
  const sample = body.slice(0, 100);
  const titles = header?.cells ?? [];
  const used = Array.from(
    { length: Math.max(0, ...sample.map(({ cells }) => cells.length)) },
    (_, column) => column,
  ).filter((column) => sample.some(({ cells }) => cells[column]));
  const key =
    [...titles.keys()].find((column) => KEY_TITLE.test(titles[column] ?? '')) ??
    used.find((column) => !header || (titles[column] && !SIZE_TITLE.test(titles[column]))) ??
    used[0] ??
    0;
  const others = used.filter((column) => column !== key);
  const isNumeric = (column: number) => sample.some(({ cells }) => looksLikeSize(cells[column] ?? ''));
  const size =
    others.find((column) => SIZE_TITLE.test(titles[column] ?? '')) ??
    others.find((column) => column > key && isNumeric(column) && !KEY_TITLE.test(titles[column] ?? ''));
  return { key, size };
}

function readRows(text: string, type: KeyType): KeyList {
  const { delimiter, rows } = readTable(text, isTitle);
  if (rows.length > MAX_KEYS + MOST_TITLE_ROWS + 1) throw tooManyKeys(rows.length);
  const { start, header } = startOf(rows, type);
  const isRepeat = ({ cells }: Row) =>
    delimiter && header?.cells.every((title, index) => title === cells[index]);
  const body = rows.slice(start).filter((row) => !isRepeat(row));
  const columns = columnsOf(header, body);
  const notes = header
    ? [`Line ${header.line} is taken as the header: ${quoted(header.cells.join(', '))}.`]
    : [];
  const titles = header ? start - 1 : start;
  if (titles) notes.push(`Left out ${counted(titles, 'title line')} at the top.`);

  const width = header?.cells.length ?? Math.min(...body.slice(0, 100).map(({ cells }) => cells.length));
  const cut =
    delimiter === ',' &&
    body.find(({ cells }) => columns.size === width - 1 && /^\d+$/.test(cells[width] ?? ''));
  if (cut)
    throw new SimulationError(
      `Line ${cut.line} has more cells than the others. Put a size with a comma in quotes.`,
    );

  const cellsOf = (column: number) => body.map(({ cells, line }) => ({ text: cells[column] ?? '', line }));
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
    return { name, size: sizes[index] ?? 1 };
  });
  return { keys, notes };
}
