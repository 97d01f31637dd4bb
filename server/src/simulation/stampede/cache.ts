import type { StampedeSettings } from '../settings';

export const STRATEGIES = ['none', 'lock', 'stale-while-revalidate', 'early-refresh'] as const;
export type Strategy = (typeof STRATEGIES)[number];

export const STRATEGY_TITLES: Readonly<Record<Strategy, string>> = {
  none: 'No protection',
  lock: 'Lock',
  'stale-while-revalidate': 'Stale-while-revalidate',
  'early-refresh': 'Early refresh',
};

/** The run is charted in this many equal spans of time. */
const BUCKETS = 240;

export interface StampedeResult {
  readonly strategy: Strategy;
  readonly requests: number;
  /**
   * How often the value was renewed. A run of overlapping recomputes counts once, and once more for each whole life
   * of a value (the TTL and a recompute) that it goes on for.
   */
  readonly expiries: number;
  readonly recomputes: number;
  readonly recomputesPerExpiry: number;
  /** Recomputes over requests: the one measure of work that means the same for every strategy. */
  readonly originShare: number;
  /** The most recomputes at one moment. */
  readonly peakOriginLoad: number;
  /** Requests that had to wait, and that were given a value past its TTL. */
  readonly waited: number;
  readonly stale: number;
  /** Over all requests. */
  readonly meanWaitSeconds: number;
  /** Over the requests that waited. */
  readonly meanWaitOfWaitersSeconds: number;
  readonly longestWaitSeconds: number;
  /** For each span of time: the most recomputes at once, and the mean wait of the requests that arrived in it. */
  readonly originLoad: readonly number[];
  readonly waitSeconds: readonly number[];
}

/** One cached key, which starts fresh. The events are requests, in order, and the ends of recomputes. */
export class Cache {
  private expiry: number;
  /** When each recompute ends. They all take as long, so this is in order, and those before `ended` are over. */
  private ends: number[] = [];
  private ended = 0;
  private readonly counts = { requests: 0, expiries: 0, recomputes: 0, waited: 0, stale: 0 };
  private renewalStart = 0;
  private longestWait = 0;
  private readonly buckets = Array.from({ length: BUCKETS }, () => ({ load: 0, wait: 0, requests: 0 }));
  private bucketsBegun = 0;

  constructor(
    private readonly strategy: Strategy,
    private readonly settings: StampedeSettings,
  ) {
    this.expiry = settings.ttlSeconds;
  }

  /** `draw` is an exponential draw with a mean of 1, for early refresh. */
  request(now: number, draw: number): void {
    const bucket = this.advanceTo(now);
    const wait = this.serve(now, draw);
    this.counts.requests += 1;
    if (wait > 0) this.counts.waited += 1;
    this.longestWait = Math.max(this.longestWait, wait);
    if (!bucket) return;
    bucket.requests += 1;
    bucket.wait += wait;
    bucket.load = Math.max(bucket.load, this.running);
  }

  result(): StampedeResult {
    this.advanceTo(this.settings.durationSeconds);
    const { strategy, counts, buckets } = this;
    const originLoad = buckets.map(({ load }) => load);
    const totalWait = buckets.reduce((total, { wait }) => total + wait, 0);
    return {
      strategy,
      ...counts,
      recomputesPerExpiry: counts.recomputes / (counts.expiries || 1),
      originShare: counts.recomputes / (counts.requests || 1),
      peakOriginLoad: Math.max(...originLoad),
      meanWaitSeconds: totalWait / (counts.requests || 1),
      meanWaitOfWaitersSeconds: totalWait / (counts.waited || 1),
      longestWaitSeconds: this.longestWait,
      originLoad,
      waitSeconds: buckets.map(({ wait, requests }) => wait / (requests || 1)),
    };
  }

  /** Returns how long the request waits. */
  private serve(now: number, draw: number): number {
    const { recomputeSeconds, beta } = this.settings;
    // XFetch: the nearer the expiry, the likelier a request is to act as if it had passed.
    const headStart = this.strategy === 'early-refresh' ? recomputeSeconds * beta * draw : 0;
    if (now + headStart < this.expiry) return 0;
    const underWay = this.ends[this.ended];
    if (this.strategy === 'lock' && underWay !== undefined) return underWay - now;
    const servesStale = this.strategy === 'stale-while-revalidate';
    if (!servesStale || underWay === undefined) this.recompute(now);
    if (!servesStale) return recomputeSeconds;
    this.counts.stale += 1;
    return 0;
  }

  private recompute(now: number): void {
    const { ttlSeconds, recomputeSeconds } = this.settings;
    if (this.running === 0 || now - this.renewalStart >= ttlSeconds + recomputeSeconds) {
      this.counts.expiries += 1;
      this.renewalStart = now;
      this.ends = this.ends.slice(this.ended);
      this.ended = 0;
    }
    this.counts.recomputes += 1;
    this.ends.push(now + recomputeSeconds);
  }

  private get running(): number {
    return this.ends.length - this.ended;
  }

  /** A bucket begins with the load that is carried into it, whether or not a request arrives in it. */
  private advanceTo(now: number) {
    const width = this.settings.durationSeconds / BUCKETS;
    for (let next; (next = this.buckets[this.bucketsBegun]) && this.bucketsBegun * width <= now;) {
      this.finishRecomputes(this.bucketsBegun++ * width);
      next.load = this.running;
    }
    this.finishRecomputes(now);
    return this.buckets[this.bucketsBegun - 1];
  }

  private finishRecomputes(now: number): void {
    for (let end; (end = this.ends[this.ended]) !== undefined && end <= now; this.ended += 1)
      this.expiry = end + this.settings.ttlSeconds;
  }
}
