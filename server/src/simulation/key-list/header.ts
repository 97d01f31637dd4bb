/** Which line of a table is its header, and which column holds what. */
import type { KeyType } from '../settings';
import { looksLikeSize } from './sizes';
import type { Row } from './table';

const KEY_WORDS =
  'key tenant name id customer account user org organization client uuid kunde mandant nom nombre';
const SIZE_WORDS =
  'size weight load bytes rows count requests storage volume kb mb gb tb größe taille tamaño';
const SHARD_WORDS = 'shard node server host database db cluster partition';

const titleOf = (words: string, lead: string, tail: string) =>
  new RegExp(`^${lead}(?:${words.replaceAll(' ', '|')})s?${tail}$`, 'iu');
const KEY_TITLE = titleOf(KEY_WORDS, '(?:(?:cache|partition|shard)[ _]?)?', '(?:[ _]?(?:id|name|key))?');
const SIZE_TITLE = titleOf(SIZE_WORDS, '(?:\\p{L}{1,20}[ _])?', '(?:[ _(][^\\d]{0,20})?');
const SHARD_TITLE = titleOf(SHARD_WORDS, '(?:current[ _]?)?', '(?:[ _]?(?:id|name))?');
const SPOILT_SIZE = /^(?:#[A-Z].*|nan|n\/?a|null|none|-?inf(?:inity)?|[-?])$|\d$/i;
export const MOST_TITLE_ROWS = 10;

export const isTitle = (cell: string) => KEY_TITLE.test(cell) || SIZE_TITLE.test(cell);

const filled = ({ cells }: Row) => cells.filter(Boolean).length;

/** A first key whose size went wrong must be reported, and not pass for a header. */
const isSpoilt = ({ cells }: Row) => cells.slice(1).some((cell) => SPOILT_SIZE.test(cell));

/** Where the keys start, and the header just above them if there is one. */
export function startOf(rows: readonly Row[], type: KeyType): { start: number; header?: Row } {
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

/** In a table of shards and their sizes, with no tenants beside them, the shards are the keys. */
function shardColumnOf(titles: readonly string[]): number | undefined {
  const column = titles.findIndex((title) => SHARD_TITLE.test(title));
  const hasTenants = titles.some((title, other) => other !== column && KEY_TITLE.test(title));
  return column > 0 || (column === 0 && hasTenants) ? column : undefined;
}

export function columnsOf(header: Row | undefined, body: readonly Row[], areTenants: boolean) {
  const sample = body.slice(0, 100);
  const titles = header?.cells ?? [];
  const shard = areTenants ? shardColumnOf(titles) : undefined;
  const used = Array.from(
    { length: Math.max(0, ...sample.map(({ cells }) => cells.length)) },
    (_, column) => column,
  ).filter((column) => column !== shard && sample.some(({ cells }) => cells[column]));
  const key =
    [...titles.keys()].find((column) => column !== shard && KEY_TITLE.test(titles[column] ?? '')) ??
    used.find((column) => !header || (titles[column] && !SIZE_TITLE.test(titles[column]))) ??
    used[0] ??
    0;
  const others = used.filter((column) => column !== key);
  const isNumeric = (column: number) => sample.some(({ cells }) => looksLikeSize(cells[column] ?? ''));
  const size =
    others.find((column) => SIZE_TITLE.test(titles[column] ?? '')) ??
    others.find((column) => column > key && isNumeric(column) && !KEY_TITLE.test(titles[column] ?? ''));
  return { key, size, shard };
}
