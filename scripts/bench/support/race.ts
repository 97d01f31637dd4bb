export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** Median milliseconds for each runner. They take turns, so that a noisy moment hits them all. */
export async function race<Name extends string>(
  runners: Record<Name, (round: number) => unknown>,
  { rounds, warmUp }: { rounds: number; warmUp: number },
): Promise<Record<Name, number>> {
  const lanes = Object.entries<(round: number) => unknown>(runners).map(([name, run]) => ({
    name,
    run,
    times: [] as number[],
  }));
  for (let round = 0; round < warmUp + rounds; round += 1) {
    for (const { run, times } of lanes) {
      const start = performance.now();
      await run(round);
      if (round >= warmUp) times.push(performance.now() - start);
    }
  }
  return Object.fromEntries(lanes.map(({ name, times }) => [name, median(times)])) as Record<Name, number>;
}

/** A ratio beside its target: "2.4 times (target: at least 2)". */
export function verdict(ratio: number, target: { atLeast: number } | { atMost: number }): string {
  const [words, isMet] =
    'atLeast' in target
      ? [`at least ${target.atLeast}`, ratio >= target.atLeast]
      : [`at most ${target.atMost}`, ratio <= target.atMost];
  return `${ratio.toFixed(2)} times (target: ${words}${isMet ? '' : ', MISSED'})`;
}

export function printRace(
  title: string,
  { agentsmd, ...peers }: { agentsmd: number } & Record<string, number>,
): void {
  console.log(`${title}\n  ${'agentsmd'.padEnd(34)}${agentsmd.toFixed(1).padStart(7)} ms`);
  for (const [name, time] of Object.entries(peers)) {
    console.log(
      `  ${name.padEnd(34)}${time.toFixed(1).padStart(7)} ms, ${(time / agentsmd).toFixed(1)} times ours`,
    );
  }
}
