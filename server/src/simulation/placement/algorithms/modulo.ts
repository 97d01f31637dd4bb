import murmurhash from 'murmurhash';
import { amount } from '../../figures';
import { liveIndexes, type Algorithm } from '../algorithm';
import { MD5, ofBytes } from '../hashes';

export const modulo: Algorithm = {
  hash: MD5,
  router({ nodes }) {
    const live = liveIndexes(nodes);
    return {
      ownerOf: ({ low }) => live[low % live.length] ?? 0,
      explain: ({ low }) => `${amount(low)} modulo ${live.length} is ${low % live.length}, counting from 0.`,
    };
  },
};

const KAFKA_SEED = 0x9747b28c;
const WITHOUT_TOP_BIT = 0x7fffffff;

export const kafka: Algorithm = {
  hash: ofBytes('murmur2', (bytes) => murmurhash.v2(bytes, KAFKA_SEED)),
  router: ({ nodes: { length } }) => ({
    ownerOf: ({ low }) => (low & WITHOUT_TOP_BIT) % length,
    explain: ({ low }) =>
      `Without its top bit that is ${amount(low & WITHOUT_TOP_BIT)}, which modulo ${length} is partition ${(low & WITHOUT_TOP_BIT) % length}.`,
  }),
};
