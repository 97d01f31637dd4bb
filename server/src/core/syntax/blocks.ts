import type { Inline } from './phrase';
import { shift, type Span } from './span';

/**
 * One line of a heading, a list item or a paragraph. Blocks are lines rather than CommonMark's tree because
 * people write by the line: the tree folds their plain titles into list items and misses their `•` bullets.
 */
export interface Line extends Inline {
  readonly kind: 'line';
  /** The whole line, with its indent and marker. */
  readonly span: Span;
  /** The level of a heading, or 0. */
  readonly heading: number;
  /** The bullet or number as written (`-`, `•`, `2.`), or `''`. */
  readonly marker: string;
  /** The column of the marker, or else of the text, from 0. A tab is four columns. */
  readonly indent: number;
  /** It has no marker and directly follows another line of its paragraph, so it may be a wrapped sentence. */
  readonly continues: boolean;
  readonly quoted: boolean;
}

export interface Cell extends Inline {
  readonly span: Span;
}

export interface Row {
  readonly span: Span;
  readonly cells: readonly Cell[];
}

export interface Table {
  readonly kind: 'table';
  readonly span: Span;
  readonly header: Row;
  readonly rows: readonly Row[];
}

/** The lines of a code block, whole and as written. Like a phrase, it survives edits elsewhere. */
export interface Listing {
  /** The first word after the fence, in lower case, or `''`. */
  readonly language: string;
  /** The words after that. */
  readonly meta: string;
  /** Each `offset` counts from the block's own. */
  readonly lines: readonly { readonly text: string; readonly offset: number }[];
}

export interface Code {
  readonly kind: 'code';
  /** From the opening fence to the end of the closing one. */
  readonly span: Span;
  readonly offset: number;
  /** The opening backticks or tildes; `''` for indented code. */
  readonly fence: string;
  readonly closed: boolean;
  readonly listing: Listing;
}

/** A thematic break, such as `---`. */
export interface Divider {
  readonly kind: 'divider';
  readonly span: Span;
}

export type Block = Line | Table | Code | Divider;

export interface Comment {
  readonly span: Span;
  /** What stands between `<!--` and `-->`, trimmed. */
  readonly text: string;
}

export const isLine = (block: Block | undefined): block is Line => block?.kind === 'line';

export const isCode = (block: Block | undefined): block is Code => block?.kind === 'code';

export const isNumbered = (line: Line): boolean => /^\d/.test(line.marker);

/** Every piece of running text in a block: a line itself, or the cells of a table. */
export function inlinesOf(block: Block): readonly Inline[] {
  if (block.kind === 'table') return [block.header, ...block.rows].flatMap((row) => row.cells);
  return block.kind === 'line' ? [block] : [];
}

const move = <T extends { span: Span; offset: number }>(item: T, by: number): T => ({
  ...item,
  span: shift(item.span, by),
  offset: item.offset + by,
});

const moveRow = (row: Row, by: number): Row => ({
  span: shift(row.span, by),
  cells: row.cells.map((cell) => move(cell, by)),
});

export function moveBlock(block: Block, by: number): Block {
  if (block.kind === 'line' || block.kind === 'code') return move(block, by);
  const span = shift(block.span, by);
  if (block.kind === 'divider') return { kind: 'divider', span };
  return {
    kind: 'table',
    span,
    header: moveRow(block.header, by),
    rows: block.rows.map((row) => moveRow(row, by)),
  };
}
