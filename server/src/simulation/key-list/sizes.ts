import { quoted, SimulationError } from '../problem';

export type DecimalMark = '.' | ',';

export interface Cell {
  readonly text: string;
  readonly line: number;
}

const MAX_SIZE_LENGTH = 40;
const SIZE = /^([$€£¥]?) ?\+?(\d[\d.,' ]*|[.,]\d+)(e[+-]?\d+)? ?(%|[$€£¥]|[a-z]+)?$/i;
const GROUPED = {
  '.': /^[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}(?:\.\d*)?$/,
  ',': /^[1-9]\d{0,2}(?:\.\d{3})+(?:,\d*)?$/,
};
const PLAIN = { '.': /^\d*(?:\.\d*)?$/, ',': /^\d*(?:,\d*)?$/ };

function partsOf(text: string) {
  const match = text.length > MAX_SIZE_LENGTH ? null : SIZE.exec(text.normalize('NFKC').replace(/’/g, "'"));
  if (!match) return undefined;
  const [, before = '', digits = '', exponent = '', after = ''] = match;
  return { digits: digits.replace(/[' ]/g, ''), exponent, unit: (before + after).toLowerCase() };
}

function valueOf(digits: string, mark: DecimalMark): string | undefined {
  if (!PLAIN[mark].test(digits) && !GROUPED[mark].test(digits)) return undefined;
  return digits.replaceAll(mark === '.' ? ',' : '.', '').replace(',', '.');
}

/** A negative number counts, so that it is refused as a size and not mistaken for a header. */
export const looksLikeSize = (text: string): boolean => partsOf(text.replace(/^[-−]/, '')) !== undefined;

/** The whole column decides what `1,234` means: one `0,5` or `1,234.5` settles it for the rest. */
function markOf(cells: readonly Cell[], delimiter: string): DecimalMark {
  let doubtful: Cell | undefined;
  for (const cell of cells) {
    if (!/[.,]/.test(cell.text)) continue;
    const digits = partsOf(cell.text)?.digits ?? '';
    const [withPoint, withComma] = [valueOf(digits, '.'), valueOf(digits, ',')];
    if ((withPoint === undefined) !== (withComma === undefined)) return withPoint === undefined ? ',' : '.';
    if (withPoint !== withComma) doubtful ??= cell;
  }
  // Those who write decimal commas separate their cells with semicolons, and the others do not.
  if (!doubtful || (doubtful.text.includes('.') && delimiter !== ';')) return '.';
  if (doubtful.text.includes(',') && delimiter !== '\t') return delimiter === ';' ? ',' : '.';
  throw new SimulationError(
    `Line ${doubtful.line}: the size ${quoted(doubtful.text)} could have a decimal mark or a thousands separator. Save the sizes without thousands separators, or write one as 1.0 or 1,0.`,
  );
}

export function readSizes(cells: readonly Cell[], delimiter: string): number[] {
  const mark = markOf(cells, delimiter);
  let firstUnit = '';
  return cells.map(({ text, line }) => {
    if (/^\d{1,15}$/.test(text)) return Number(text);
    const refusal = (cause: string) => new SimulationError(`Line ${line}: ${cause}.`);
    if (!text) throw refusal('the size is missing. Give every key one, or none');
    const { digits = 'none', exponent = '', unit = '' } = partsOf(text) ?? {};
    const size = Number(`${valueOf(digits, mark)}${exponent}`);
    if (!(size <= Number.MAX_SAFE_INTEGER))
      throw refusal(`the size ${quoted(text)} is not a number from 0 to 9e15`);
    firstUnit ||= unit;
    if (unit && unit !== firstUnit)
      throw refusal(`the size ${quoted(text)} is not in ${firstUnit}, as those above are`);
    return size;
  });
}
