import { liveIndexes, type Algorithm } from '../algorithm';
import { MD5, type Hash } from '../hashes';
import { CIRCLE } from '../ring';

/** MurmurHash3's finaliser: every bit of the input affects every bit of the output. */
function avalanche(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return (word ^ (word >>> 16)) >>> 0;
}

/** Highest random weight, with the logarithmic method for weights. */
export const rendezvous: Algorithm = {
  hash: MD5,
  router({ nodes }) {
    const hashOf = MD5.hasher('text');
    const live = liveIndexes(nodes);
    const seeds = Uint32Array.from(nodes, ({ name }) => hashOf(name).low);
    const isWeighted = new Set(nodes.map(({ weight }) => weight)).size > 1;
    const scoreOf = ({ low, high }: Hash, node: number) => {
      const draw = avalanche(avalanche(low ^ (seeds[node] ?? 0)) ^ high);
      return isWeighted ? -(nodes[node]?.weight ?? 1) / Math.log((draw + 0.5) / CIRCLE) : draw;
    };
    return {
      ownerOf(hash) {
        let owner = 0;
        let best = -1;
        for (const node of live) {
          const score = scoreOf(hash, node);
          if (score <= best) continue;
          owner = node;
          best = score;
        }
        return owner;
      },
      explain: () =>
        'Each live node scores the key. The highest score owns it, and the next hold its replicas.',
      preferenceOf: (hash) => live.toSorted((a, b) => scoreOf(hash, b) - scoreOf(hash, a)),
    };
  },
};
