export const CIRCLE = 2 ** 32;

/** Above the most nodes there can be, so that a point and its owner fit in one number and sort as one. */
const OWNER_RANGE = 2 ** 16;

export interface Arc {
  /** From 0 to 1, clockwise. */
  readonly start: number;
  readonly end: number;
  readonly owner: number;
}

/** Points on a circle of 32-bit numbers. Each owns the arc that ends on it. */
export class Ring {
  readonly points: Uint32Array;
  readonly owners: Uint16Array;

  /** Takes each node's points. One that two nodes share goes to the first. */
  constructor(pointsOfNodes: readonly (readonly number[])[]) {
    const packed = Float64Array.from(
      pointsOfNodes.flatMap((points, owner) => points.map((point) => point * OWNER_RANGE + owner)),
    ).sort();
    this.points = new Uint32Array(packed.map((one) => Math.floor(one / OWNER_RANGE)));
    this.owners = new Uint16Array(packed.map((one) => one % OWNER_RANGE));
  }

  /** The index of the first point at or after a position, wrapping round. */
  indexAt(position: number): number {
    const { points } = this;
    let low = 0;
    let high = points.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((points[middle] ?? 0) < position) low = middle + 1;
      else high = middle;
    }
    return low === points.length ? 0 : low;
  }

  ownerAt(position: number): number {
    return this.owners[this.indexAt(position)] ?? 0;
  }

  /** The first owner, clockwise from a position, that is acceptable. -1 if none is. */
  firstFrom(position: number, accepts: (owner: number) => boolean): number {
    const { owners } = this;
    const first = this.indexAt(position);
    for (let step = 0; step < owners.length; step += 1) {
      const owner = owners[(first + step) % owners.length] ?? 0;
      if (accepts(owner)) return owner;
    }
    return -1;
  }

  /** Once round, clockwise from a position. */
  *walk(position: number): Iterable<{ point: number; owner: number }> {
    const first = this.indexAt(position);
    for (let step = 0; step < this.points.length; step += 1) {
      const index = (first + step) % this.points.length;
      yield { point: this.points[index] ?? 0, owner: this.owners[index] ?? 0 };
    }
  }

  /** From 0 to 1, with neighbours of one owner joined. */
  arcs(): Arc[] {
    const arcs: Arc[] = [];
    const extend = (end: number, owner = 0) => {
      const start = arcs.at(-1)?.owner === owner ? arcs.pop()?.start : arcs.at(-1)?.end;
      arcs.push({ start: start ?? 0, end, owner });
    };
    this.points.forEach((point, index) => extend((point + 1) / CIRCLE, this.owners[index]));
    if (arcs.at(-1)?.end !== 1) extend(1, this.owners[0]);
    return arcs;
  }
}
