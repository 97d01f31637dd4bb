import { ANY_NAME } from './manifest';

/** Longer values are not names of targets, and a value that doubles at each line would otherwise fill the memory. */
const MAX_VALUE_LENGTH = 4096;
const FILLER = '\0';
const FILLED = /\0+/g;
const WILDCARD_CALL = /^wildcard\s+([^$]*)$/;

/** The text with each `$(…)` filled in, so that the colons, spaces and equals signs that remain are make's own. */
export function outsideReferences(text: string): string {
  if (!text.includes('$')) return text;
  let depth = 0;
  let plain = '';
  for (let index = 0; index < text.length; index += 1) {
    const character = text.charAt(index);
    const isInside = depth > 0 || character === '$' || text[index - 1] === '$';
    if (isInside && '({'.includes(character)) depth += 1;
    else if (depth > 0 && ')}'.includes(character)) depth -= 1;
    plain += isInside ? FILLER : character;
  }
  return plain;
}

/** The variables of a Makefile, as far as they are plain text. Anything computed has the value `*`. */
export class MakeVariables {
  private readonly values = new Map([
    ['CURDIR', '.'],
    ['PWD', '.'],
  ]);

  assign(name: string, operator: string | undefined, written: string): void {
    const known = this.values.get(name);
    if (operator === '?' && known !== undefined) return;
    const added = operator === '!' ? ANY_NAME : this.expand(written.trim());
    const value = operator === '+' && known ? `${known} ${added}` : added;
    this.values.set(name, value.length > MAX_VALUE_LENGTH ? ANY_NAME : value);
  }

  words(written: string): string[] {
    return this.expand(written).split(/\s+/).filter(Boolean);
  }

  private expand(written: string): string {
    let room = MAX_VALUE_LENGTH;
    return outsideReferences(written).replace(FILLED, (filled: string, start: number) => {
      const reference = written.slice(start + 2, start + filled.length - 1);
      const value = this.values.get(reference) ?? WILDCARD_CALL.exec(reference)?.[1] ?? ANY_NAME;
      room -= value.length;
      return room < 0 ? ANY_NAME : value;
    });
  }
}
