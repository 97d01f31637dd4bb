import Papa from 'papaparse';
import { SimulationError } from '../problem';
import { looksLikeSize } from './sizes';

export interface Row {
  readonly cells: readonly string[];
  readonly line: number;
}

export interface Table {
  /** `''` for one key a line. */
  readonly delimiter: string;
  readonly rows: readonly Row[];
}

/** A comma comes last of the usual three, because it may be a decimal one. */
const DELIMITERS = ['\t', ';', ',', '|'];
const SEPARATOR_HINT = /^"?sep=(.)"?[,;\t]*$/im;
const SAMPLE_LENGTH = 16 * 1024;
const QUOTED_LINE = /^"((?:[^"]|"")*)"$/;
const TEXT_FORMULA = /^="(.*)"$/s;
const ESCAPED_FORMULA = /^'(?=\s*[=+\-@])/;

/** Without the marks that keep a cell as text in a spreadsheet. */
const plain = (cell: string) => cell.trim().replace(TEXT_FORMULA, '$1').replace(ESCAPED_FORMULA, '');

const hasContent = ({ cells }: Row) => cells.some(Boolean);

function split(text: string, delimiter: string) {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  let next = 1;
  const rows = data.map((cells) => {
    const line = next;
    for (const cell of cells) if (cell.includes('\n')) next += cell.split('\n').length - 1;
    next += 1;
    return { cells: cells.map(plain), line };
  });
  return { rows: rows.filter(hasContent), brokenAt: errors[0] && (rows[errors[0].row ?? 0]?.line ?? 1) };
}

/** The delimiter that splits most of the lines and gives the most sizes. A few keys with commas are not a table. */
function delimiterOf(text: string, isHeader: (cell: string) => boolean): string {
  const sample = text.trimStart().slice(0, SAMPLE_LENGTH);
  const candidates = DELIMITERS.map((delimiter) => {
    const { rows } = split(sample, delimiter);
    const divided = rows.filter(({ cells }) => cells.length > 1);
    const sized = divided.filter(({ cells }) => cells.slice(1).some(looksLikeSize) || !cells.at(-1)).length;
    const isHeaded = divided.slice(0, 5).some(({ cells }) => cells.some(isHeader));
    const isTable = isHeaded || (sized > 0 && divided.length >= rows.length / 2);
    return { delimiter, score: isTable ? sized + (isHeaded ? rows.length : 0) : 0 };
  });
  const [best] = candidates.sort((a, b) => b.score - a.score);
  return best?.score ? best.delimiter : '';
}

export function readTable(written: string, isHeader: (cell: string) => boolean): Table {
  const lines = written.replace(/\r\n?/g, '\n');
  const hint = SEPARATOR_HINT.exec(lines.slice(0, 20));
  const text = hint?.index === 0 ? lines.slice(hint[0].length) : lines;
  const delimiter = (hint?.index === 0 ? hint[1] : undefined) ?? delimiterOf(text, isHeader);
  if (!delimiter) {
    const unquoted = (line: string) =>
      (line.length < SAMPLE_LENGTH ? QUOTED_LINE.exec(line)?.[1]?.replaceAll('""', '"') : undefined) ?? line;
    const rows = text
      .split('\n')
      .map((line, index) => ({ cells: [plain(unquoted(line.trim()))], line: index + 1 }));
    return { delimiter, rows: rows.filter(hasContent) };
  }
  const { rows, brokenAt } = split(text, delimiter);
  if (brokenAt)
    throw new SimulationError(`Line ${brokenAt}: a quotation mark is not closed where its cell ends.`);
  return { delimiter, rows };
}
