import type { Algorithm } from '../algorithm';
import { hash64, MD5, type Hash } from '../hashes';

/** 2862933555777941757, the multiplier of the paper's generator. */
const MULTIPLIER = { high: 0x27bb2ee6, low: 0x87b0b0fd };

/** Guava's `consistentHash`. The state is two halves, since BigInt is ten times slower. */
export function jumpTo({ low, high }: Hash, buckets: number, onJump?: (bucket: number) => void): number {
  for (let bucket = 0; ;) {
    onJump?.(bucket);
    const bottom = (low & 0xffff) * MULTIPLIER.low + 1;
    const carry = Math.floor(((low >>> 16) * MULTIPLIER.low + Math.floor(bottom / 2 ** 16)) / 2 ** 16);
    high = (Math.imul(high, MULTIPLIER.low) + Math.imul(low, MULTIPLIER.high) + carry) >>> 0;
    low = (Math.imul(low, MULTIPLIER.low) + 1) >>> 0;
    // Java's int overflows here once in 2^31 steps, and Guava then stops. So do we.
    const next = Math.trunc((bucket + 1) / ((((high >>> 1) + 1) | 0) / 2 ** 31));
    if (next < 0 || next >= buckets) return bucket;
    bucket = next;
  }
}

export const jump: Algorithm = {
  hash: {
    name: 'the key itself if it is a number, else MD5',
    hasher: (type) =>
      type === 'bigint' || type === 'uint64' ? (key) => hash64(BigInt(key)) : MD5.hasher(type),
  },
  router: ({ nodes }) => ({
    ownerOf: (hash) => jumpTo(hash, nodes.length),
    // Small numbers would otherwise all be drawn at the top of the circle.
    positionOf: ({ low }) => Math.imul(low, MULTIPLIER.low) >>> 0,
    explain(hash) {
      const visited: number[] = [];
      jumpTo(hash, nodes.length, (bucket) => visited.push(bucket));
      return `It visits bucket ${visited.join(', then ')}, and its next jump would pass the last bucket.`;
    },
  }),
};
