import { perSection, type Outline } from '../sections';
import type { Span } from '../syntax';
import { decode, isReadExactly, textFrom, type Source } from '../workspace';

/** A well-formed UTF-8 sequence of two to four bytes, in a string that has one character for each byte. */
const SEQUENCE =
  /[\xc2-\xdf][\x80-\xbf]|(?:\xe0[\xa0-\xbf]|[\xe1-\xec\xee\xef][\x80-\xbf]|\xed[\x80-\x9f])[\x80-\xbf]|(?:\xf0[\x90-\xbf]|[\xf1-\xf3][\x80-\xbf]|\xf4[\x80-\x8f])[\x80-\xbf]{2}/;
const SEQUENCE_OR_STRAY_BYTE = new RegExp(`(${SEQUENCE.source})|[\\x80-\\xff]`, 'g');

export interface Repair {
  /** The offsets of the bytes that are not UTF-8. */
  readonly strays: readonly number[];
  /** What puts back the characters that are. */
  readonly edits: readonly { readonly span: Span; readonly text: string }[];
}

/**
 * One bad byte has the whole file read as Windows-1252. Most such files are UTF-8 with something pasted in, and
 * converting them as they are read would garble every sound character.
 */
export function repairEncoding({ bytes, encoding }: Source): Repair {
  const strays: number[] = [];
  const edits: Repair['edits'][number][] = [];
  if (encoding !== 'windows-1252') return { strays, edits };
  const binary = textFrom(bytes, 'latin1');
  for (const { index: start, 1: sequence } of binary.matchAll(SEQUENCE_OR_STRAY_BYTE)) {
    const end = start + (sequence?.length ?? 1);
    if (sequence) edits.push({ span: { start, end }, text: decode(bytes.subarray(start, end)).text });
    else strays.push(start);
  }
  return { strays, edits };
}

/** Three words in a row, or a last line, stored one byte to a letter. */
const NARROW_TEXT = /[a-z] [a-z]+ [a-z]|[ -~]\r?\n$/i;

const hasZeroBytes = perSection(({ text }) => text.includes('\0'));

/** True if UTF-16 was appended to UTF-8, as PowerShell's `>>` does, or the reverse. No one encoding reads both parts. */
export function isMixedEncoding({ source, placed }: Outline & { readonly source: Source }): boolean {
  if (source.encoding === 'utf-8' || source.encoding === 'windows-1252')
    return placed.some(({ content }) => hasZeroBytes(content));
  return NARROW_TEXT.test(textFrom(source.bytes, 'latin1')) || !isReadExactly(source);
}
