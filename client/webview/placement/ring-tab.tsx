import { useMemo } from 'preact/hooks';
import { amount, percent, times } from '../../../server/src/simulation/figures';
import {
  expectedSpread,
  invariantsOf,
  type NodeLoad,
} from '../../../server/src/simulation/placement/measures';
import { traceKey, type Trace } from '../../../server/src/simulation/placement/trace';
import { SimulationError } from '../../../server/src/simulation/problem';
import type { PlacementSettings } from '../../../server/src/simulation/settings';
import { asLength, Figures, Invariants, type Figure } from '../simulation/figures';
import { NumberField } from '../simulation/number-input';
import { Refusal, Results } from '../simulation/run-status';
import { ClusterControls } from './cluster-controls';
import { MovedKeys } from './moved-keys';
import { NodeList } from './node-list';
import './placement.css';
import { RingPicture } from './ring-picture';
import './ring.css';
import { TraceDetails } from './tracer';
import type { Cluster } from './use-cluster';
import { useSnapshot, type Snapshot } from './use-snapshot';

interface RingTabProps {
  readonly cluster: Cluster<PlacementSettings>;
  readonly traced: string;
  readonly onTrace: (key: string) => void;
}

function figuresOf({ after, balance, earlierBalance, movement, step }: Snapshot): Figure[] {
  const expected = expectedSpread(after);
  return [
    {
      label: 'Keys moved',
      value: movement ? percent(movement.share) : '–',
      note: movement ? `${step?.label}: ${amount(movement.moved.length)}` : 'Add, remove or fail a node',
    },
    {
      label: 'Ideal',
      value: movement ? percent(movement.minimum) : '–',
      note: 'the least that keeps an even load',
    },
    {
      label: 'Peak over mean',
      value: times(balance.peakOverMean),
      note: earlierBalance ? `was ${times(earlierBalance.peakOverMean)}` : 'the fullest node',
    },
    {
      label: 'Spread',
      value: percent(balance.spread),
      note: expected === undefined ? 'deviation from a fair share' : `theory expects ${percent(expected)}`,
    },
  ];
}

function tryTrace(
  snapshot: Snapshot | undefined,
  key: string,
  replicas: number,
): { trace?: Trace; fault?: string } {
  try {
    return snapshot && key ? { trace: traceKey(snapshot.after, key, replicas) } : {};
  } catch (error) {
    if (error instanceof SimulationError) return { fault: error.message };
    throw error;
  }
}

export function RingTab({ cluster, traced, onTrace }: RingTabProps) {
  const { settings, everyNode } = cluster;
  const run = useSnapshot(cluster);
  const snapshot = run.result;
  const figures = useMemo(() => snapshot && figuresOf(snapshot), [snapshot]);
  const { trace, fault } = useMemo(
    () => tryTrace(snapshot, traced, settings.replicas),
    [snapshot, traced, settings],
  );
  const loads = snapshot?.balance.loads ?? [];
  const scale = 1.1 * Math.max(...loads.map(({ share, fairShare }) => Math.max(share, fairShare)));
  const barOf = ({ share, fairShare }: NodeLoad) => (
    <div class="bar" title={`Its fair share is ${percent(fairShare)}`}>
      <span class="fill" style={{ width: asLength(share / scale) }} />
      {fairShare > 0 && <span class="mark" style={{ left: asLength(fairShare / scale) }} />}
    </div>
  );

  return (
    <>
      <ClusterControls cluster={cluster} title="Hash ring">
        <NumberField
          label="Replicas"
          range="replicas"
          value={settings.replicas}
          onChange={(replicas) => cluster.configure({ replicas })}
          onRefusal={cluster.refuse}
        />
      </ClusterControls>
      <Results run={run}>
        {figures && <Figures figures={figures} />}
        <div class="columns">
          {snapshot && <RingPicture {...{ snapshot, everyNode, trace, onTrace }} />}
          <div key="nodes" class="column">
            <NodeList cluster={cluster} noun="node" loads={loads} barOf={barOf} />
            {snapshot && (
              <Invariants
                invariants={invariantsOf(snapshot.balance, (snapshot.step ?? snapshot.after).nodes)}
              />
            )}
          </div>
        </div>
        {snapshot && (
          <div class="columns ruled">
            <section>
              <div class="section-title">
                <h3>Trace a key</h3>
              </div>
              <input
                class="wide"
                aria-label="Key to trace"
                placeholder={`Type a key, such as ${snapshot.after.keys.nameAt(0)}`}
                spellcheck={false}
                value={traced}
                onInput={({ currentTarget }) => onTrace(currentTarget.value)}
              />
              <Refusal>{fault}</Refusal>
              <div aria-live="polite">
                {trace && <TraceDetails trace={trace} nodes={snapshot.after.nodes} everyNode={everyNode} />}
              </div>
            </section>
            {snapshot.before && snapshot.movement && snapshot.movement.moved.length > 0 && (
              <MovedKeys
                before={snapshot.before}
                after={snapshot.after}
                moved={snapshot.movement.moved}
                {...{ everyNode, onTrace }}
              />
            )}
          </div>
        )}
      </Results>
    </>
  );
}
