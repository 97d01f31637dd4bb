/** Refuses a list that is past the limit, by counting its entries in the text before any is built. */
import { amount } from '../figures';
import { MAX_KEY_LIST_BYTES, MAX_KEYS } from '../limits';
import { SimulationError } from '../problem';
import { MAX_TITLE_ROWS } from './header';

export const JSON_ARRAY = /^\s*\[\s*(?:["\]{]|-?\d+\s*[,\]])/;

/** A line with something other than separators on it. */
const FILLED_LINE = /[^\s,;|][^\r\n]*/g;
const MAX_LINE_LENGTH = 1024 * 1024;

export const tooManyBytes = (): SimulationError =>
  new SimulationError(`There are too many keys: a list is at most ${MAX_KEY_LIST_BYTES / 2 ** 20} MiB.`);

export const tooManyKeys = (count: number): SimulationError =>
  new SimulationError(`There are too many keys: ${amount(count)}, and the limit is ${amount(MAX_KEYS)}.`);

export function refuseTooLong(text: string): void {
  if (text.length > MAX_KEY_LIST_BYTES) throw tooManyBytes();
  const count = JSON_ARRAY.test(text) ? countJsonEntries(text) : countLines(text);
  // Titles, a header and a total are lines too. The reader checks the exact count.
  if (count > MAX_KEYS + MAX_TITLE_ROWS + 1) throw tooManyKeys(count);
}

function countLines(text: string): number {
  let count = 0;
  for (const [line] of text.matchAll(FILLED_LINE)) {
    if (line.length > MAX_LINE_LENGTH)
      throw new SimulationError(
        'A line of the list is longer than 1 MiB. Put each key on a line of its own.',
      );
    count += 1;
  }
  return count;
}

function countJsonEntries(text: string): number {
  let count = 1;
  let depth = 0;
  let isInString = false;
  for (let index = 0; index < text.length; index += 1) {
    const character = text[index];
    if (character === '"') isInString = !isInString;
    else if (isInString) index += Number(character === '\\');
    else if (character === '[' || character === '{') depth += 1;
    else if (character === ']' || character === '}') depth -= 1;
    else if (character === ',' && depth === 1) count += 1;
  }
  return count;
}
