import { amount, counted, duration } from '../../../simulation/figures';
import type { StampedeSettings } from '../../../simulation/settings';
import { STRATEGY_TITLES, type StampedeResult } from '../../../simulation/stampede/cache';
import { runStampede } from '../../../simulation/stampede/run';
import { print, printJson } from '../../terminal';
import type { StampedeOptions } from './options';
import { printCsv, table, withProgress } from './output';

export function printStampede(settings: StampedeSettings, { format }: StampedeOptions): void {
  const strategies = withProgress(runStampede(settings));
  if (format === 'json') printJson({ settings, strategies });
  else if (format === 'text') printText(settings, strategies);
  else
    printCsv(
      [
        'strategy',
        'requests',
        'expiries',
        'recomputes',
        'recomputesPerExpiry',
        'peakOriginLoad',
        'waited',
        'stale',
        'meanWaitSeconds',
        'longestWaitSeconds',
      ],
      strategies,
    );
}

function printText(settings: StampedeSettings, strategies: readonly StampedeResult[]): void {
  const rows = strategies.map((result) => [
    STRATEGY_TITLES[result.strategy],
    ...[result.recomputes, result.recomputesPerExpiry, result.peakOriginLoad, result.waited].map((value) =>
      amount(value),
    ),
    duration(result.meanWaitSeconds),
    amount(result.stale),
  ]);
  const { durationSeconds, ttlSeconds, recomputeSeconds } = settings;
  print(
    `${counted(strategies[0]?.requests ?? 0, 'request')} in ${duration(durationSeconds)}, with a TTL of ${duration(ttlSeconds)} and a recompute of ${duration(recomputeSeconds)}\n\n`,
  );
  print(
    table([['Strategy', 'Recomputes', 'Per expiry', 'Peak load', 'Waited', 'Mean wait', 'Stale'], ...rows]),
  );
}
