import { _MD5 as Md5 } from '@noble/hashes/legacy.js';
import type { KeyType } from '../settings';

/** Up to 64 bits, as two unsigned halves. */
export interface Hash {
  readonly low: number;
  readonly high: number;
}

export interface KeyHash {
  readonly name: string;
  /** A hasher keeps its buffers between keys. */
  readonly hasher: (type: KeyType) => (key: string) => Hash;
}

export const hash32 = (value: number): Hash => ({ low: value >>> 0, high: 0 });

export const hash64 = (value: bigint): Hash => ({
  low: Number(BigInt.asUintN(32, value)),
  high: Number(BigInt.asUintN(32, value >> 32n)),
});

export const asBigInt = ({ low, high }: Hash): bigint => (BigInt(high) << 32n) | BigInt(low);

export const hex = (word: number): string => `0x${word.toString(16).padStart(8, '0')}`;

/** Each result is good until the next call. */
export function utf8Encoder(): (text: string) => Uint8Array {
  const encoder = new TextEncoder();
  const buffer = new Uint8Array(256);
  const views = Array.from({ length: buffer.length + 1 }, (_, length) => buffer.subarray(0, length));
  return (text) => {
    // Most keys are short and ASCII, and a browser's encoder costs more to call than they do to copy.
    let length = 0;
    for (; length < text.length && text.charCodeAt(length) < 0x80; length += 1)
      buffer[length] = text.charCodeAt(length);
    return (length === text.length && views[length]) || encoder.encode(text);
  };
}

/** Each digest is good until the next call. Resetting one state is five times faster than making one a key. */
export function md5Digester(): (text: string) => DataView {
  const [fresh, state] = [new Md5(), new Md5()];
  const utf8 = utf8Encoder();
  const digest = new Uint8Array(16);
  const view = new DataView(digest.buffer);
  return (text) => {
    fresh._cloneInto(state);
    state.update(utf8(text));
    state.digestInto(digest);
    return view;
  };
}

export const MD5: KeyHash = {
  name: 'MD5',
  hasher() {
    const digestOf = md5Digester();
    return (key) => {
      const digest = digestOf(key);
      return { low: digest.getUint32(0, true), high: digest.getUint32(4, true) };
    };
  },
};

/** A 32-bit hash of a key's UTF-8. */
export const ofBytes = (name: string, hash: (bytes: Uint8Array) => number): KeyHash => ({
  name,
  hasher() {
    const utf8 = utf8Encoder();
    return (key) => hash32(hash(utf8(key)));
  },
});
