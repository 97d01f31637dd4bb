import { useMemo } from 'preact/hooks';
import { counted, percent, times } from '../../../server/src/simulation/figures';
import { CATALOG } from '../../../server/src/simulation/placement/catalog';
import {
  changed,
  describeChange,
  nextNodes,
  type NodeChange,
} from '../../../server/src/simulation/placement/changes';
import { compare, type Comparison } from '../../../server/src/simulation/placement/compare';
import type { Step } from '../../../server/src/simulation/placement/history';
import type { Layout } from '../../../server/src/simulation/placement/place';
import { Field, Select } from '../controls/fields';
import { asLength } from '../simulation/figures';
import { Results } from '../simulation/run-status';
import { useWork } from '../simulation/use-work';
import './compare.css';
import type { Cluster } from './use-cluster';

export interface CompareChoice {
  readonly keys: 'ring' | 'shards';
  readonly change: 'last' | 'add' | 'remove' | 'fail' | 'reweight';
}

interface CompareTabProps {
  readonly clusters: Readonly<Record<CompareChoice['keys'], Cluster>>;
  readonly choice: CompareChoice;
  readonly onChoice: (choice: CompareChoice) => void;
}

/** The user's last change if there is one, and the usual suspects. */
function changesOf({ settings, steps, current }: Cluster) {
  const changes = new Map<CompareChoice['change'], { from: Layout; to: Step }>();
  const offer = (kind: CompareChoice['change'], change: NodeChange) =>
    changes.set(kind, { from: current, to: { label: describeChange(change), ...changed(current, change) } });
  const [first, second] = current.nodes.filter(({ down }) => !down);
  const last = steps.at(-1);
  if (last) changes.set('last', { from: steps.at(-2) ?? settings, to: last });
  offer('add', { add: nextNodes(current.nodes) });
  if (first && second) {
    offer('remove', { remove: [first.name] });
    offer('fail', { fail: [first.name] });
    offer('reweight', { reweight: [{ name: first.name, weight: first.weight * 2 }] });
  }
  return changes;
}

export function CompareTab({ clusters, choice, onChoice }: CompareTabProps) {
  const cluster = clusters[choice.keys];
  const changes = useMemo(() => changesOf(cluster), [cluster.settings, cluster.steps]);
  const kind = changes.has(choice.change) ? choice.change : 'add';
  const run = useWork(
    function* () {
      const change = changes.get(kind);
      return (
        change && (yield* compare(cluster.settings, yield* cluster.history.keys(), change.from, change.to))
      );
    },
    [changes, kind],
  );
  const rows = run.result ?? [];
  const outcomes = rows.flatMap((row) => ('refusal' in row ? [] : row));
  const worstPeak = Math.max(1.25, ...outcomes.map(({ peakOverMean }) => peakOverMean));
  const countOf = ({ settings }: Cluster) => {
    const [source, noun] = 'keys' in settings ? [settings.keys, 'key'] : [settings.tenants, 'tenant'];
    return counted(typeof source === 'number' ? source : source.length, noun);
  };

  return (
    <>
      <div class="heading">
        <h2>Every algorithm, one change</h2>
        <p class="muted">
          The same keys and nodes for all.{' '}
          {outcomes[0] && (
            <>
              The tick marks the least that must move to keep an even load:{' '}
              <strong>{percent(outcomes[0].minimum)}</strong>.
            </>
          )}
        </p>
      </div>
      <div class="settings">
        <Field label="Keys">
          <Select
            value={choice.keys}
            options={['ring', 'shards'] as const}
            titleOf={(keys) => `${countOf(clusters[keys])} from ${keys === 'ring' ? 'Ring' : 'Shards'}`}
            onChange={(keys) => onChoice({ ...choice, keys })}
          />
        </Field>
        <Field label="Change">
          <Select
            value={kind}
            options={[...changes.keys()]}
            titleOf={(one) => changes.get(one)?.to.label ?? ''}
            onChange={(change) => onChoice({ ...choice, change })}
          />
        </Field>
      </div>
      <Results run={run}>
        <table class="comparison" aria-label="Algorithms compared">
          <thead>
            <tr>
              <th>Algorithm</th>
              <th>Keys moved</th>
              <th>Peak over mean</th>
              <th class="figure">Spread</th>
              <th class="cannot">Cannot</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <Row key={row.algorithm} row={row} worstPeak={worstPeak} />
            ))}
          </tbody>
        </table>
      </Results>
    </>
  );
}

/** Moving this many times the minimum is a fault of the algorithm, and not chance. */
const WASTEFUL = 1.5;

function Row({ row, worstPeak }: { readonly row: Comparison; readonly worstPeak: number }) {
  const { system, cannot, summary } = CATALOG[row.algorithm];
  return (
    <tr>
      <th scope="row" title={summary}>
        {row.algorithm}
        <span class="note">{system ? `as ${system}` : 'by the book'}</span>
      </th>
      {'refusal' in row ? (
        <td colSpan={3} class="refused note">
          {row.refusal.replace(/\. Weights work .*/, '.')}
        </td>
      ) : (
        <>
          <td>
            {percent(row.share)}{' '}
            {row.stranded > 0 && <span class="tag">{counted(row.stranded, 'key')} stranded</span>}
            <div class={row.share > WASTEFUL * row.minimum ? 'bar wasteful' : 'bar'}>
              <span class="fill" style={{ width: asLength(row.share) }} />
              <span class="mark" style={{ left: asLength(row.minimum) }} />
            </div>
          </td>
          <td>
            {times(row.peakOverMean)}
            <div class="bar plain">
              <span
                class="fill"
                style={{ width: asLength(Math.max(0, row.peakOverMean - 1) / (worstPeak - 1)) }}
              />
            </div>
          </td>
          <td class="figure">{percent(row.spread)}</td>
        </>
      )}
      <td class="cannot note">{cannot}</td>
    </tr>
  );
}
