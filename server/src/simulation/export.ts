import Papa from 'papaparse';
import type { Placement } from './placement/algorithm';
import { ownerName } from './placement/place';

export const MAP_COLUMNS = ['tenant', 'shard', 'size', 'pinned'] as const;
export const PLAN_COLUMNS = ['tenant', 'from', 'to', 'size', 'status'] as const;

/** What a spreadsheet would take for the start of a formula. A negative whole number is only a number. */
const FORMULA = /^(?!-\d+$)(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

/** A cell that could be a formula gets a leading apostrophe, which the key-list reader takes off again. */
export const toCsv = <Row extends object>(
  columns: readonly (keyof Row & string)[],
  rows: readonly Row[],
): string =>
  `${Papa.unparse([[...columns], ...rows.map((row) => columns.map((column) => row[column]))], {
    escapeFormulae: FORMULA,
    newline: '\n',
    // Where the list separator is a semicolon or a tab, an unquoted one would start a new cell.
    quotes: (value) => typeof value === 'string' && /[;\t]/.test(value),
  })}\n`;

export const toJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

export const partitionMapOf = (placement: Placement) =>
  placement.keys.names.map((tenant, key) => ({
    tenant,
    shard: ownerName(placement, key),
    size: placement.keys.sizeAt(key),
    pinned: placement.pins.has(key),
  }));
