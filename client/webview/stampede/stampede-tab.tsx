import { useState } from 'preact/hooks';
import { amount, counted, duration } from '../../../server/src/simulation/figures';
import type { StampedeSettings } from '../../../server/src/simulation/settings';
import { STRATEGY_TITLES, type StampedeResult } from '../../../server/src/simulation/stampede/cache';
import { runStampede } from '../../../server/src/simulation/stampede/run';
import { Header } from '../simulation/header';
import { NumberField } from '../simulation/number-input';
import { Refusal, Results } from '../simulation/run-status';
import type { Editor } from '../simulation/use-draft';
import { useWork } from '../simulation/use-work';
import { Chart } from './chart';
import './stampede.css';

const FIELDS = [
  { field: 'requestsPerSecond', label: 'Requests / s', range: 'rate' },
  { field: 'ttlSeconds', label: 'TTL (s)', range: 'seconds' },
  { field: 'recomputeSeconds', label: 'Recompute (s)', range: 'seconds' },
  { field: 'durationSeconds', label: 'Duration (s)', range: 'seconds' },
  { field: 'beta', label: 'Beta', range: 'beta' },
  { field: 'seed', label: 'Seed', range: 'seed' },
] as const;

/** Below this, e^(1/beta) soon exceeds the requests that there are. */
const LEAST_PREDICTABLE_BETA = 0.25;

function remarkOn({ strategy, recomputesPerExpiry, stale }: StampedeResult, beta: number): string {
  const rate = `${counted(recomputesPerExpiry, 'recompute')} an expiry`;
  if (strategy === 'early-refresh' && beta >= LEAST_PREDICTABLE_BETA)
    return `${rate}; ${amount(Math.exp(1 / beta))} in the long run`;
  return stale ? `${rate}; ${amount(stale)} served stale` : rate;
}

export function StampedeTab({ editor }: { readonly editor: Editor<StampedeSettings> }) {
  const { settings } = editor;
  const [refusal, refuse] = useState<string>();
  const run = useWork(() => runStampede(settings), [settings]);
  const results = run.result ?? [];
  const mostLoad = Math.max(1, ...results.map(({ peakOriginLoad }) => peakOriginLoad));
  const mostWait =
    Math.max(...results.flatMap(({ waitSeconds }) => waitSeconds)) || settings.recomputeSeconds;

  return (
    <>
      <Header
        editor={editor}
        title="Cache stampede"
        summary="One hot key, and the same requests under four kinds of protection."
      />
      <div class="settings">
        {FIELDS.map(({ field, ...props }) => (
          <NumberField
            key={field}
            {...props}
            value={settings[field]}
            onChange={(value) => editor.set({ ...settings, [field]: value })}
            onRefusal={refuse}
          />
        ))}
      </div>
      <Refusal>{refusal}</Refusal>
      <Results run={run}>
        {results[0]?.expiries === 0 && (
          <p class="empty">The key never expires in this run. Make the duration longer than the TTL.</p>
        )}
        {results.length > 0 && (
          <table class="stampede" aria-label="Strategies compared">
            <thead>
              <tr>
                <th class="strategy">Strategy</th>
                <th>
                  Origin load <span class="note">recomputes at once, 0 to {amount(mostLoad)}</span>
                </th>
                <th>
                  Waiting time <span class="note">mean, 0 to {duration(mostWait)}</span>
                </th>
              </tr>
            </thead>
            <tbody>
              {results.map((result) => (
                <tr key={result.strategy}>
                  <th scope="row" class="strategy">
                    {STRATEGY_TITLES[result.strategy]}{' '}
                    <span class="note">{remarkOn(result, settings.beta)}</span>
                  </th>
                  <Chart
                    kind="load"
                    values={result.originLoad}
                    most={mostLoad}
                    figure={`peak ${amount(result.peakOriginLoad)}`}
                    note={`${amount(result.recomputes)} in all`}
                  />
                  <Chart
                    kind="wait"
                    values={result.waitSeconds}
                    most={mostWait}
                    figure={`${amount(result.waited)} waited`}
                    note={`mean ${duration(result.meanWaitSeconds)}`}
                  />
                </tr>
              ))}
            </tbody>
            <tfoot aria-hidden="true">
              <tr>
                <td class="strategy" />
                {['load', 'wait'].map((kind) => (
                  <td key={kind}>
                    <div class="axis note">
                      {[0, 0.5, 1].map((part) => (
                        <span key={part}>{amount(part * settings.durationSeconds)} s</span>
                      ))}
                    </div>
                  </td>
                ))}
              </tr>
            </tfoot>
          </table>
        )}
      </Results>
    </>
  );
}
