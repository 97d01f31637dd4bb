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
  /** Gives each row that is not blank, until `visit` returns false. No more than one row is held at a time. */
  readonly forEach: (visit: Visit) => void;
}

type Visit = (row: Row) => boolean;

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

/** Returns the line of the first quotation mark that is not closed. */
function forEachRow(text: string, delimiter: string, visit: Visit): number | undefined {
  let next = 1;
  let brokenAt: number | undefined;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole text before it gives the first row.
    fastMode: false,
    step({ data, errors }, parser) {
      const row = { cells: data.map(plain), line: next };
      for (const cell of data) if (cell.includes('\n')) next += cell.split('\n').length - 1;
      next += 1;
      if (errors.length) brokenAt = row.line;
      if (brokenAt || (hasContent(row) && !visit(row))) parser.abort();
    },
  });
  return brokenAt;
}

function forEachLine(text: string, visit: Visit): void {
  for (let start = 0, line = 1; start < text.length; line += 1) {
    const end = text.indexOf('\n', start) + 1 || text.length;
    const whole = text.slice(start, end).trim();
    const unquoted = whole.length < SAMPLE_LENGTH ? QUOTED_LINE.exec(whole)?.[1] : undefined;
    const cell = plain(unquoted?.replaceAll('""', '"') ?? whole);
    if (cell && !visit({ cells: [cell], line })) return;
    start = end;
  }
}

/** The delimiter that splits most of the lines and gives the most sizes. A few keys with commas are not a table. */
function delimiterOf(text: string, isHeader: (cell: string) => boolean): string {
  const sample = text.trimStart().slice(0, SAMPLE_LENGTH);
  const candidates = DELIMITERS.map((delimiter) => {
    const rows: Row[] = [];
    forEachRow(sample, delimiter, (row) => rows.push(row) > 0);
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
  if (!delimiter) return { delimiter, forEach: (visit) => forEachLine(text, visit) };
  return {
    delimiter,
    forEach(visit) {
      const brokenAt = forEachRow(text, delimiter, visit);
      if (brokenAt)
        throw new SimulationError(`Line ${brokenAt}: a quotation mark is not closed where its cell ends.`);
    },
  };
}
