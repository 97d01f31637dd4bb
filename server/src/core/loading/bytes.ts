import { MASK, withText, type Source } from '../workspace';

/** What a reader that takes every file for UTF-8 gets: U+FFFD for each bad sequence, and the BOM kept. */
export const asUtf8 = (bytes: Uint8Array): string =>
  new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);

export const byteLength = (text: string): number => new TextEncoder().encode(text).length;

/** The offset in the text of the character that holds a byte. */
export function offsetOfByte({ bytes, encoding }: Source, byte: number): number {
  if (encoding === 'latin1') return byte;
  // In a stream the decoder holds back a character that is cut short, and it drops the BOM as the text does.
  return new TextDecoder(encoding).decode(bytes.subarray(0, byte), { stream: true }).length;
}

/** A character that takes one, two, three and four bytes in UTF-8. */
const STAND_INS = ['*', '·', MASK, '🔒'];
const MASKED_RUN = new RegExp(`${MASK}+`, 'g');

/** Hides what is masked behind characters of the same size, so that a cut by bytes falls where it really does. */
export function conceal(source: Source, masked: string): Source {
  if (masked === source.text) return source;
  const standIn = (character: string) => STAND_INS[byteLength(character) - 1] ?? MASK;
  const text = masked.replace(MASKED_RUN, (run, offset: number) =>
    Array.from(source.text.slice(offset, offset + run.length), standIn).join(''),
  );
  return withText(source, text);
}

export const formatCount = (count: number): string => String(count).replace(/\B(?=(?:\d{3})+$)/g, ',');

export const formatBytes = (count: number): string =>
  `${formatCount(count)} ${count === 1 ? 'byte' : 'bytes'}`;
