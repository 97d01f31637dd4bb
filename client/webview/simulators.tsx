import type { Settings, SimulationView, SimulatorTab } from '../../server/src/simulation/settings';

/** Plain JSON. The shell keeps it across reloads, one for each file, and never looks inside. */
export type SimulatorState = Readonly<Record<string, unknown>>;

export interface SimulatorProps {
  readonly tab: SimulatorTab;
  readonly simulation: SimulationView;
  readonly state: SimulatorState | undefined;
  readonly onState: (state: SimulatorState) => void;
  readonly onSave: (settings: Partial<Settings>) => void;
  readonly onExport: (fileName: string, text: string) => void;
}

export function Simulator({ tab }: SimulatorProps) {
  return <section class="simulator" data-tab={tab} />;
}
