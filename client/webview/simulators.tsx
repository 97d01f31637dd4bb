import {
  mainSectionOf,
  TAB_OF_SECTION,
  type PlacementSettings,
  type Settings,
  type ShardSettings,
  type SimulationView,
  type SimulatorTab,
  type StampedeSettings,
} from '../../server/src/simulation/settings';
import { Banner } from './controls/notices';
import { CompareTab, type CompareChoice } from './placement/compare-tab';
import { RingTab } from './placement/ring-tab';
import { ShardsTab } from './placement/shards-tab';
import { useCluster } from './placement/use-cluster';
import './simulation/simulator.css';
import { useDraft, type Draft } from './simulation/use-draft';
import { StampedeTab } from './stampede/stampede-tab';

/** The shell keeps one for each file, as JSON, and never looks inside. */
export interface SimulatorState {
  readonly placement?: Draft<PlacementSettings>;
  readonly shards?: Draft<ShardSettings>;
  readonly stampede?: Draft<StampedeSettings>;
  readonly traced?: string;
  readonly compare?: CompareChoice;
}

interface SimulatorProps {
  readonly tab: SimulatorTab;
  readonly simulation: SimulationView;
  readonly state: SimulatorState | undefined;
  readonly onState: (state: SimulatorState) => void;
  readonly onSave: (settings: Partial<Settings>) => void;
  readonly onExport: (fileName: string, text: string) => void;
}

export function Simulator({ tab, simulation, state = {}, onState, onSave, onExport }: SimulatorProps) {
  const update = (change: SimulatorState) => onState({ ...state, ...change });
  const surroundings = { simulation, onSave };
  const ring = useCluster(
    useDraft('placement', surroundings, state.placement, (placement) => update({ placement })),
  );
  const shards = useCluster(
    useDraft('shards', surroundings, state.shards, (draft) => update({ shards: draft })),
  );
  const stampede = useDraft('stampede', surroundings, state.stampede, (draft) => update({ stampede: draft }));
  const [problem, ...others] = simulation.problems;
  const keys = TAB_OF_SECTION[mainSectionOf(simulation)];

  return (
    <>
      {problem && (
        <Banner icon="warning">
          Line {problem.line}: {problem.message} {others.length > 0 && `(${others.length} more in Problems)`}
        </Banner>
      )}
      <div class="simulator">
        {tab === 'ring' && (
          <RingTab cluster={ring} traced={state.traced ?? ''} onTrace={(traced) => update({ traced })} />
        )}
        {tab === 'shards' && <ShardsTab cluster={shards} onExport={onExport} />}
        {tab === 'compare' && (
          <CompareTab
            clusters={{ ring, shards }}
            choice={state.compare ?? { keys, change: 'last' }}
            onChoice={(compare) => update({ compare })}
          />
        )}
        {tab === 'stampede' && <StampedeTab editor={stampede} />}
      </div>
    </>
  );
}
