import crc32 from 'crc/calculators/crc32';
import { SimulationError } from '../../problem';
import type { Node } from '../../settings';
import type { Algorithm, Router, Setup } from '../algorithm';
import { hex, MD5, md5Digester, ofBytes } from '../hashes';
import { ketamaLabel, pointCounts } from '../nodes';
import { Ring } from '../ring';

/** The points of a failed node stay where they are, and keys walk past them. */
export function routerOn(ring: Ring, nodes: readonly Node[]): Router {
  const isLive = (owner: number) => nodes[owner]?.down === false;
  return {
    ring,
    ownerOf: ({ low }) => ring.firstFrom(low, isLive),
    explain: ({ low }) => `It walks clockwise from ${hex(low)} to the first point of a live node.`,
    *preferenceOf({ low }) {
      for (const { owner } of ring.walk(low)) if (isLive(owner)) yield owner;
    },
  };
}

/** Each digest of `label-0`, `label-1`… gives four points. */
export function md5Ring({ scheme, nodes }: Setup, labelOf = (name: string) => name): Ring {
  const digestOf = md5Digester();
  const counts = pointCounts(scheme, nodes) ?? [];
  return new Ring(
    nodes.map(({ name }, node) => {
      const count = counts[node] ?? 0;
      const points: number[] = [];
      while (points.length < count) {
        const digest = digestOf(`${labelOf(name)}-${points.length / 4}`);
        for (const offset of [0, 4, 8, 12]) points.push(digest.getUint32(offset, true));
      }
      return points.slice(0, count);
    }),
  );
}

export const ring: Algorithm = { hash: MD5, router: (setup) => routerOn(md5Ring(setup), setup.nodes) };

export const ketama: Algorithm = {
  hash: MD5,
  router: (setup) => routerOn(md5Ring(setup, ketamaLabel), setup.nodes),
};

const HOST_AND_PORT = /^unix:(.*)$|^(.*):(\d*)$/is;

/** Each point is the CRC-32 of the host, a zero byte, the port and the point before. */
function nginxPoints(server: string, count: number): number[] {
  const [, path, host = path ?? server, port = ''] = HOST_AND_PORT.exec(server) ?? [];
  const bytes = new TextEncoder().encode(`${host}\0${port}\0\0\0\0`);
  const previous = new DataView(bytes.buffer, bytes.length - 4);
  return Array.from({ length: count }, () => {
    const point = crc32(bytes) >>> 0;
    previous.setUint32(0, point, true);
    return point;
  });
}

export const nginx: Algorithm = {
  hash: ofBytes('CRC-32', (bytes) => {
    if (bytes.length) return crc32(bytes);
    throw new SimulationError('Bad key: nginx does not hash an empty key, but sends it round-robin.');
  }),
  router({ scheme, nodes }) {
    const counts = pointCounts(scheme, nodes) ?? [];
    return routerOn(new Ring(nodes.map(({ name }, node) => nginxPoints(name, counts[node] ?? 0))), nodes);
  },
};
