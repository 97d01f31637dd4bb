import type { Span } from '../syntax';
import type { Source } from '../workspace';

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
  if (encoding !== 'latin1') return { strays, edits };
  const decoder = new TextDecoder();
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  for (const { index: start, 1: sequence } of binary.matchAll(SEQUENCE_OR_STRAY_BYTE)) {
    const end = start + (sequence?.length ?? 1);
    if (sequence) edits.push({ span: { start, end }, text: decoder.decode(bytes.subarray(start, end)) });
    else strays.push(start);
  }
  return { strays, edits };
}
