/** The four simulator tabs. Their parts are in placement/, stampede/ and, where they share them, simulation/. */
import { mainSectionOf, TAB_OF_SECTION } from '../../server/src/simulation/settings';
import type { Settings, SimulationView, SimulatorTab } from '../../server/src/simulation/settings';
import { Banner } from './controls/notices';
import { CompareTab, type CompareChoice } from './placement/compare-tab';
import { RingTab } from './placement/ring-tab';
import { ShardsTab } from './placement/shards-tab';
import { useScenario } from './placement/use-scenario';
import { Header } from './simulation/header';
import { Blocked } from './simulation/notices';
import './simulation/simulator.css';
import { useDraft, type Draft } from './simulation/use-draft';
import { StampedeTab } from './stampede/stampede-tab';

/** The shell keeps one for each file, as JSON, and never looks inside. */
export interface SimulatorState {
  readonly placement?: Draft<Settings['placement']>;
  readonly shards?: Draft<Settings['shards']>;
  readonly stampede?: Draft<Settings['stampede']>;
  readonly traced?: string;
  readonly compare?: Partial<CompareChoice>;
}

interface SimulatorProps {
  readonly tab: SimulatorTab;
  readonly path: string;
  readonly simulation: SimulationView;
  readonly state: SimulatorState | undefined;
  readonly onState: (state: SimulatorState) => void;
}

const TITLES = { ring: 'Hash ring', shards: 'Shard plan', stampede: 'Cache stampede' };

export function Simulator({ tab, path, simulation, state = {}, onState }: SimulatorProps) {
  const update = (change: SimulatorState) => onState({ ...state, ...change });
  /** Compare follows the scenario that was last worked on. */
  const compareOn = (keys: CompareChoice['keys']) =>
    tab === keys ? { ...state.compare, keys } : state.compare;
  const ring = useScenario(
    useDraft('placement', simulation, state.placement, (placement) =>
      update({ placement, compare: compareOn('ring') }),
    ),
    simulation,
  );
  const shards = useScenario(
    useDraft('shards', simulation, state.shards, (draft) =>
      update({ shards: draft, compare: compareOn('shards') }),
    ),
    simulation,
  );
  const stampede = useDraft('stampede', simulation, state.stampede, (draft) => update({ stampede: draft }));

  if (tab !== 'compare') {
    const editor = { ring, shards, stampede }[tab];
    if (editor.blockers.length > 0)
      return (
        <div class="simulator">
          <Header editor={{ ...editor, lastAction: undefined, isChanged: false }} title={TITLES[tab]} />
          <Blocked path={path} problems={editor.blockers} />
        </div>
      );
  }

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
          <RingTab
            title={TITLES.ring}
            editor={ring}
            traced={state.traced ?? ''}
            onTrace={(traced) => update({ traced })}
          />
        )}
        {tab === 'shards' && <ShardsTab title={TITLES.shards} editor={shards} />}
        {tab === 'compare' && (
          <CompareTab
            path={path}
            editors={{ ring, shards }}
            choice={{ keys, change: 'steps', order: 'sizeShare', ...state.compare }}
            onChoice={(choice) => update({ compare: { ...state.compare, ...choice } })}
          />
        )}
        {tab === 'stampede' && <StampedeTab title={TITLES.stampede} editor={stampede} />}
      </div>
    </>
  );
}
