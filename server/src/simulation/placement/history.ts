import type { PlacementSettings, ShardSettings } from '../settings';
import { rollBack } from '../shards/migration';
import type { Work } from '../work';
import type { Placement } from './algorithm';
import { CATALOG } from './catalog';
import { keysOf, type Keys } from './keys';
import { place, type Layout } from './place';

/** The layout after one change, and what became of the migrations that led to it. */
export interface Step extends Layout {
  readonly label: string;
  readonly failed?: readonly string[];
  readonly rolledBack?: readonly string[];
}

export interface Moment {
  /** Nothing before the first change. */
  readonly before: Placement | undefined;
  /** What the algorithm asks for. */
  readonly planned: Placement;
  /** That, less the migrations that were rolled back. */
  readonly after: Placement;
}

/** A section's keys through a series of changes. It keeps what it has worked out, so one more change is cheap. */
export class History {
  private known: Keys | undefined;
  private readonly moments = new WeakMap<Layout, Moment>();

  constructor(readonly settings: PlacementSettings | ShardSettings) {}

  *keys(): Work<Keys> {
    return (this.known ??= yield* keysOf(this.settings));
  }

  /** A step must always follow the same steps. */
  *at(steps: readonly Step[]): Work<Moment> {
    const { settings } = this;
    const keys = yield* this.keys();
    const step = steps.at(-1);
    const layout = step ?? settings;
    const known = this.moments.get(layout);
    if (known) return known;
    const before = step && (yield* this.at(steps.slice(0, -1))).after;
    const remembered = CATALOG[settings.algorithm].remembers ? before : undefined;
    const planned = yield* place(settings, keys, layout, remembered);
    const after = before && step.rolledBack?.length ? rollBack(before, planned, step.rolledBack) : planned;
    const moment = { before, planned, after };
    this.moments.set(layout, moment);
    return moment;
  }
}
