import { asUtf8 } from './bytes';
import type { HiddenKind } from './hidden-characters';

const FIRST_TAG = 0xe0000;
const FIRST_SELECTOR = 0xfe00;
const FIRST_FURTHER_SELECTOR = 0xe0100;
const BYTE = /.{8}/g;
const CONTROL = /\p{Cc}/gu;
const UNREADABLE = /[^\p{L}\p{M}\p{N}\p{P}\p{S}\s]|\ufffd/u;

const codePointsOf = (characters: string) => Array.from(characters, (one) => one.codePointAt(0) ?? 0);

/** The text that invisible characters spell. Nothing if they spell none that we can read. */
export function decodeHidden(kind: HiddenKind, characters: string): string | undefined {
  return readingsOf(kind, codePointsOf(characters)).find((text) => text.trim() && !UNREADABLE.test(text));
}

function readingsOf(kind: HiddenKind, codePoints: readonly number[]): string[] {
  if (kind === 'tag') return [asText(codePoints.map((code) => code - FIRST_TAG)).replace(CONTROL, ' ')];
  if (kind === 'selector') return [asText(codePoints.map(byteOfSelector))];
  // Two zero-width characters can stand for 0 and 1, either way round.
  const digits = new Set(codePoints);
  if (digits.size !== 2 || codePoints.length % 8) return [];
  return Array.from(digits, (zero) => {
    const bits = codePoints.map((code) => (code === zero ? '0' : '1')).join('');
    return asText((bits.match(BYTE) ?? []).map((byte) => parseInt(byte, 2)));
  });
}

/** There are 256 variation selectors, in two blocks. */
const byteOfSelector = (code: number): number =>
  code < FIRST_FURTHER_SELECTOR ? code - FIRST_SELECTOR : code - FIRST_FURTHER_SELECTOR + 16;

const asText = (bytes: readonly number[]): string => asUtf8(Uint8Array.from(bytes));
