import { useMemo } from 'preact/hooks';
import type { Step } from '../../../server/src/simulation/placement/history';
import {
  DEFAULTS,
  type SectionName,
  type Settings,
  type SimulationView,
} from '../../../server/src/simulation/settings';

/** A section as the user has changed it in the panel. */
export interface Draft<Section> {
  /** The file's own section, as JSON, when this was last changed. */
  readonly basis: string;
  readonly settings: Section;
  readonly steps: readonly Step[];
  /** It had a list that was too long to outlive the webview. */
  readonly hasLostList?: boolean;
}

export interface Editor<Section> extends Omit<Draft<Section>, 'basis'> {
  /** The settings with the last step's nodes and pins: what a save writes. */
  readonly current: Section;
  readonly isChanged: boolean;
  readonly isSaved: boolean;
  readonly set: (settings: Section, steps?: readonly Step[]) => void;
  readonly reset: () => void;
  readonly save: () => void;
}

/** The state is serialised on every change, and must stay small. */
const LONGEST_KEPT_LIST = 20_000;
const NO_STEPS: readonly Step[] = [];

const isLongList = (value: unknown) => Array.isArray(value) && value.length > LONGEST_KEPT_LIST;

function withLayout<Section extends object>(settings: Section, step: Step | undefined): Section {
  return step ? { ...settings, nodes: step.nodes, ...('pins' in settings && { pins: step.pins }) } : settings;
}

/** The file wins: when its section changes to anything but what the draft would save, the draft is dropped. */
export function useDraft<Name extends SectionName>(
  section: Name,
  { simulation, onSave }: { simulation: SimulationView; onSave: (settings: Partial<Settings>) => void },
  stored: Draft<Settings[Name]> | undefined,
  store: (draft: Draft<Settings[Name]> | undefined) => void,
): Editor<Settings[Name]> {
  const basis = JSON.stringify(simulation.settings[section]);
  // Each keystroke in the file brings a new object, and must not restart a run.
  const inFile = useMemo(() => simulation.settings[section], [basis]);
  const isInFile = (settings: object) =>
    !Object.values(settings).some(isLongList) && JSON.stringify(settings) === basis;
  const holds =
    stored && (stored.basis === basis || isInFile(withLayout(stored.settings, stored.steps.at(-1))));
  const shown: Draft<Settings[Name]> = holds ? stored : { basis, settings: inFile, steps: NO_STEPS };
  const { settings, steps, hasLostList } = shown;
  const current = withLayout(settings, steps.at(-1));

  function set(settings: Settings[Name], steps = NO_STEPS) {
    const draft = { basis, settings, steps };
    const field = Object.entries(settings).find(([, value]) => isLongList(value))?.[0];
    const withoutList = (list: string) => ({
      basis,
      settings: {
        ...settings,
        [list]: Reflect.get(DEFAULTS[section], list),
        ...('pins' in settings && { pins: [] }),
      },
      steps: NO_STEPS,
      hasLostList: true,
    });
    store(field ? Object.assign(draft, { toJSON: () => withoutList(field) }) : draft);
  }

  return {
    settings,
    steps,
    hasLostList,
    current,
    isChanged: steps.length > 0 || !isInFile(settings),
    isSaved: simulation.stated.includes(section) && isInFile(current),
    set,
    reset: () => store(undefined),
    save: () => onSave({ [section]: current }),
  };
}
