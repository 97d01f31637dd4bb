import { quoted } from '../problem';
import type { KeyType } from '../settings';

const INTEGER = /^[+-]?\d{1,40}$/;
const UUID = /^(?:[\da-f]{4}-?){7}[\da-f]{4}$/i;
const BRACES = /^\{(.*)\}$/;
const SCIENTIFIC = /^-?\d[.,]\d+e\+?\d+$/i;
const LONE_SURROGATE = /\p{Cs}/u;

const RANGES = { bigint: [-(2n ** 63n), 2n ** 63n - 1n], uint64: [0n, 2n ** 64n - 1n] } as const;

/** The 32 hexadecimal digits of a UUID, in any of the spellings that PostgreSQL reads. */
export const uuidDigits = (key: string): string => key.replace(/[{}-]/g, '').toLowerCase();

/** Why a text is not a key of a type. Nothing if it is one. */
export function faultOfKey(key: string, type: KeyType): string | undefined {
  if (type === 'text')
    return LONE_SURROGATE.test(key) ? `${quoted(key)} holds half a character, and has no UTF-8.` : undefined;
  if (type === 'uuid')
    return UUID.test(key.replace(BRACES, '$1'))
      ? undefined
      : `${quoted(key)} is not a uuid: 32 hexadecimal digits, with or without hyphens.`;
  if (SCIENTIFIC.test(key))
    return `${quoted(key)} is not a ${type}: a spreadsheet has rounded it. Format the column as text and export it again.`;
  const [least, most] = RANGES[type];
  return INTEGER.test(key) && BigInt(key) >= least && BigInt(key) <= most
    ? undefined
    : `${quoted(key)} is not a ${type}: a whole number from ${least} to ${most}.`;
}
