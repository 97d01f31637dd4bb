import { blockAt, type Model } from '../../analysis';
import { contains, lastAtOrBefore, textOf, type Row, type Span, type Table } from '../../syntax';
import { insertLinesAfter, type Edit } from '../edit';
import { withNextNumber } from './imitate';

const ONLY_A_NUMBER = /^\d+\.?$/;

export interface TablePosition {
  readonly table: Table;
  readonly row: Row;
  /** The index of the cell, or -1 for a span that is wider than one. */
  readonly column: number;
}

/** Where in a table a span stands. */
export function placeInTable(model: Model, span: Span): TablePosition | undefined {
  const table = blockAt(model, span.start);
  if (table?.kind !== 'table') return undefined;
  const row = table.rows[lastAtOrBefore(table.rows, span.start, (one) => one.span.start)];
  return row && { table, row, column: row.cells.findIndex((cell) => contains(cell.span, span)) };
}

/** What a cell holds, without its pipes and padding. */
export function contentOf(text: string, { span }: Row['cells'][number]): Span {
  const written = textOf(text, span);
  const start = span.start + (/^[|\s]*/.exec(written)?.[0].length ?? 0);
  return { start, end: Math.max(start, span.start + written.replace(/(?<!\\)\|\s*$/, '').trimEnd().length) };
}

/** Adds a last row with some cells filled. Numbering goes on, and aligned pipes stay aligned. */
export function appendRow(
  text: string,
  { header, rows, span }: Table,
  cells: ReadonlyMap<number, string>,
): Edit {
  const last = rows.at(-1) ?? header;
  const heading = textOf(text, header.span).trimEnd();
  const opening = /^[\s>]*\|?/.exec(heading)?.[0] ?? '';
  const isFramed = opening.endsWith('|');
  const columns = heading.slice(opening.length).split(/(?<!\\)\|/);
  const isAligned = textOf(text, last.span).trimEnd().length === heading.length;
  const contents = header.cells.map((_, index) => {
    const above = last.cells[index]?.phrase.text ?? '';
    return cells.get(index) ?? (ONLY_A_NUMBER.test(above) ? withNextNumber(above) : '');
  });
  const isTabSeparated = columns.length === 1 && heading.includes('\t');
  if (isTabSeparated) return insertLinesAfter(text, span.end, [opening + contents.join('\t')]);
  const written = contents.map((content, index) => {
    const padded = `${index || isFramed ? ' ' : ''}${content.replace(/(?<!\\)\|/g, '\\|')} `;
    return isAligned ? padded.padEnd(columns[index]?.length ?? 0) : padded;
  });
  return insertLinesAfter(text, span.end, [(opening + written.join('|') + (isFramed ? '|' : '')).trimEnd()]);
}
