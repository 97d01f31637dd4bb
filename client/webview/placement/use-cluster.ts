import { useMemo, useState } from 'preact/hooks';
import { changed, describeChange, type NodeChange } from '../../../server/src/simulation/placement/changes';
import { History, type Step } from '../../../server/src/simulation/placement/history';
import { faultsOfNodes } from '../../../server/src/simulation/placement/nodes';
import type { Layout } from '../../../server/src/simulation/placement/place';
import type { PlacementSettings, Scheme, ShardSettings } from '../../../server/src/simulation/settings';
import type { Editor } from '../simulation/use-draft';

type Section = PlacementSettings | ShardSettings;

/** A section's nodes, and what the user can do to them. */
export interface Cluster<Own extends Section = Section> extends Omit<Editor<Own>, 'set'> {
  readonly history: History;
  /** Every node there has been, in order, so that each keeps its number and its colour through the steps. */
  readonly everyNode: readonly string[];
  /** Why the last thing that the user tried was not done. */
  readonly refusal: string | undefined;
  readonly refuse: (message: string | undefined) => void;
  /** The steps stay, to be seen under the new scheme. */
  readonly configure: (change: Partial<Scheme & { replicas: number; capacity: number }>) => void;
  /** Starts a new history from the nodes as they stand. */
  readonly restart: (change: Partial<PlacementSettings & ShardSettings>) => void;
  /** Returns whether it was done. */
  readonly change: (change: NodeChange) => boolean;
  readonly push: (step: Step) => boolean;
  readonly amend: (change: Partial<Step>) => void;
  readonly stepBack: () => void;
}

const faultOf = (scheme: Scheme, { nodes }: Layout) => [...faultsOfNodes(scheme, nodes)][0]?.message;

export function useCluster<Own extends Section>({ set: store, ...editor }: Editor<Own>): Cluster<Own> {
  const { settings, steps, current } = editor;
  const [refusal, refuse] = useState<string>();
  const history = useMemo(() => new History(settings), [settings]);
  const everyNode = useMemo(
    () => [...new Set([settings, ...steps].flatMap(({ nodes }) => nodes.map(({ name }) => name)))],
    [settings, steps],
  );
  const set: typeof store = (...draft) => {
    refuse(undefined);
    store(...draft);
  };

  function push(step: Step): boolean {
    const fault = faultOf(settings, step);
    // Nodes that are already at fault may be mended one at a time, and have no placement to step back to.
    if (faultOf(settings, current) && step.nodes.length)
      set({ ...current, nodes: step.nodes, ...('pins' in current && { pins: step.pins }) });
    else if (fault) refuse(fault);
    else set(settings, [...steps, step]);
    return !fault;
  }

  return {
    ...editor,
    history,
    everyNode,
    refusal,
    refuse,
    push,
    change: (change) => push({ label: describeChange(change), ...changed(current, change) }),
    amend: (change) =>
      set(
        settings,
        steps.map((step) => (step === steps.at(-1) ? { ...step, ...change } : step)),
      ),
    stepBack: () => set(settings, steps.slice(0, -1)),
    restart: (change) => set({ ...current, ...change }),
    reset() {
      refuse(undefined);
      editor.reset();
    },
    configure(change) {
      const next = { ...settings, ...change };
      if ([next, ...steps].some((layout) => faultOf(next, layout))) set({ ...current, ...change });
      else
        set(
          next,
          steps.map(({ label, nodes, pins }) => ({ label, nodes, pins })),
        );
    },
  };
}
