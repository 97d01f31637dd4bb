import type { Placement } from '../../../server/src/simulation/placement/algorithm';
import {
  balanceOf,
  invariant,
  type Balance,
  type Invariant,
} from '../../../server/src/simulation/placement/measures';
import type { ScenarioResult } from '../../../server/src/simulation/scenario/run';
import { useWork, type Run } from '../simulation/use-work';
import type { ScenarioEditor } from './use-scenario';

/** Everything that a tab draws of one scenario. It stays whole while the next one is being worked out. */
export interface Snapshot extends ScenarioResult {
  readonly balance: Balance;
  /** Today's map and its balance. Nothing while there are no steps and nothing moves. */
  readonly before: Placement | undefined;
  readonly balanceBefore: Balance | undefined;
}

export const useSnapshot = ({ runner, scenario }: ScenarioEditor): Run<Snapshot | undefined> =>
  useWork(
    function* () {
      if (!scenario) return undefined;
      const result = yield* runner.run(scenario);
      const before = result.steps.length > 0 || result.movement.moved.length > 0 ? result.today : undefined;
      return {
        ...result,
        balance: balanceOf(result.map),
        before,
        balanceBefore: before && balanceOf(before),
      };
    },
    [scenario],
  );

export const stepsCheckOf = ({ steps }: Snapshot): Invariant =>
  invariant('Every step applies', steps.filter(({ fault }) => fault).length, 'step', 'left out');
