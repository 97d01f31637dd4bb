import { hexToBytes } from '@noble/hashes/utils.js';
import { quoted, SimulationError } from '../../problem';
import type { KeyType } from '../../settings';
import type { Algorithm } from '../algorithm';
import { asBigInt, hash64, utf8Encoder, type Hash } from '../hashes';
import { uuidDigits } from '../key-types';

const START = 0x9e3779b9 + 3923095;
const SEED = { high: 0x7a5b2236, low: 0x7996dcfd };
const COMBINE = 0x49a0f4dd15e5a8e3n;
const MIX_ROTATIONS = [4, 6, 8, 16, 19, 4];
const FINISH_ROTATIONS = [14, 11, 25, 16, 4, 14, 24];

const rotate = (word: number, by: number) => (word << by) | (word >>> (32 - by));

/** PostgreSQL's seeded variant of Bob Jenkins' lookup3. Each round ends by passing the three words along. */
export function lookup3(bytes: Uint8Array): Hash {
  const byte = (offset: number) => bytes[offset] ?? 0;
  const word = (at: number) => byte(at) | (byte(at + 1) << 8) | (byte(at + 2) << 16) | (byte(at + 3) << 24);
  let c = (START + bytes.length) | 0;
  let a = (c + SEED.high) | 0;
  let b = (c + SEED.low) | 0;
  for (let offset = 0; offset <= bytes.length; offset += 12) {
    for (const by of MIX_ROTATIONS) {
      const mixed = (a - c) ^ rotate(c, by);
      a = b;
      b = (c + b) | 0;
      c = mixed;
    }
    const isLast = offset + 12 > bytes.length;
    a = (a + word(offset)) | 0;
    b = (b + word(offset + 4)) | 0;
    c = (c + (word(offset + 8) << (isLast ? 8 : 0))) | 0;
  }
  for (const by of FINISH_ROTATIONS) {
    const mixed = ((c ^ b) - rotate(b, by)) | 0;
    c = a;
    a = b;
    b = mixed;
  }
  // Seven rounds leave the words one place along: what began as b is now a, and c is b.
  return { high: a >>> 0, low: b >>> 0 };
}

export function bytesReader(type: KeyType): (key: string) => Uint8Array {
  if (type === 'uuid') return (key) => hexToBytes(uuidDigits(key));
  if (type === 'bigint')
    return (key) => {
      const { low, high } = hash64(BigInt(key));
      const folded = low ^ (high >>> 31 ? ~high : high);
      return Uint8Array.of(folded, folded >>> 8, folded >>> 16, folded >>> 24);
    };
  const utf8 = utf8Encoder();
  return (key) => {
    if (!key.includes('\0')) return utf8(key);
    throw new SimulationError(`Bad key: ${quoted(key)} holds a zero byte, which PostgreSQL text cannot.`);
  };
}

export const postgres: Algorithm = {
  hash: {
    name: 'lookup3',
    hasher(type) {
      const bytesOf = bytesReader(type);
      return (key) => hash64(asBigInt(lookup3(bytesOf(key))) + COMBINE);
    },
  },
  router({ nodes: { length: modulus } }) {
    const ownerOf = ({ low, high }: Hash) => ((high % modulus) * 2 ** 32 + low) % modulus;
    return {
      ownerOf,
      explain: (hash) => `The row hash ${asBigInt(hash)} modulo ${modulus} is remainder ${ownerOf(hash)}.`,
    };
  },
};
