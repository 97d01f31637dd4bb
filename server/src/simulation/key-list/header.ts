/** Which line of a table is its header. */
import type { KeyType } from '../settings';
import { isTitle } from './columns';
import { looksLikeSize } from './sizes';
import type { Row } from './table';

const BROKEN_SIZE = /^(?:#[A-Z].*|nan|n\/?a|null|none|-?inf(?:inity)?|[-?])$|\d$/i;
export const MAX_TITLE_ROWS = 10;

const filled = ({ cells }: Row) => cells.filter(Boolean).length;

/** A first key whose size is broken, as in `acme,#N/A`, must be reported and not pass for a header. */
const hasBrokenSize = ({ cells }: Row) => cells.slice(1).some((cell) => BROKEN_SIZE.test(cell));

/** Where the keys start, and the header just above them if there is one. */
export function startOf(rows: readonly Row[], type: KeyType): { start: number; header?: Row } {
  const top = rows.slice(0, MAX_TITLE_ROWS);
  const hasSize = ({ cells }: Row) => cells.slice(cells.findIndex(Boolean) + 1).some(looksLikeSize);
  const isWide = top.some((row) => filled(row) > 1);
  const firstSized = top.findIndex(hasSize);
  const above = firstSized < 0 ? top.slice(0, isWide ? undefined : 1) : top.slice(0, firstSized);
  const titled = above.findLastIndex((row) => (!isWide || filled(row) > 1) && row.cells.some(isTitle));
  const unknown = firstSized < 0 ? -1 : above.findLastIndex((row) => filled(row) > 1 && !hasBrokenSize(row));
  // Above numbers or UUIDs, a word can only be their title.
  const isWord = type !== 'text' && rows.length > 1 && /^\D+$/.test(top[0]?.cells.join('') ?? '');
  const index = titled >= 0 ? titled : unknown >= 0 ? unknown : isWord ? 0 : -1;
  // With no header, a title is what a blank line or a # sets apart from the first key.
  const last = firstSized > 0 ? above.at(-1) : undefined;
  const isApart = last && (last.line + 1 !== top[firstSized]?.line || last.cells[0]?.startsWith('#'));
  return {
    start: index < 0 && isApart && !hasBrokenSize(last) ? firstSized : index + 1,
    header: rows[index],
  };
}
