import type { Point, Size } from './geometry';

/** All that decides where things go. It has no names and no text, so most edits leave it as it was. */
export interface Skeleton {
  readonly nodes: readonly Size[];
  /** They form no cycle, and their ends index the nodes. */
  readonly edges: readonly { readonly upper: number; readonly lower: number; readonly label?: Size }[];
}

/** The way of an edge between its ends. */
export interface Lane {
  /** One in each gap between two rows of nodes, and between those, one in each row that it passes. */
  readonly stops: readonly Point[];
  /** The centre of its label, which is one of the stops. */
  readonly label: Point | undefined;
}

export interface Placement {
  readonly centres: readonly Point[];
  readonly lanes: readonly Lane[];
}

/** Where each node and edge of a skeleton was before an edit, if it was there. */
export interface Memory {
  readonly centres: readonly (Point | undefined)[];
  readonly lanes: readonly (Lane | undefined)[];
}
