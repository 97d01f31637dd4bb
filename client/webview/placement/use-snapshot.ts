import type { History, Moment, Step } from '../../../server/src/simulation/placement/history';
import {
  balanceOf,
  movementOf,
  type Balance,
  type Movement,
} from '../../../server/src/simulation/placement/measures';
import type { Work } from '../../../server/src/simulation/work';
import { useWork, type Run } from '../simulation/use-work';
import type { Cluster } from './use-cluster';

/** Everything that a tab draws of one moment. It stays whole while the next one is being worked out. */
export interface Snapshot extends Moment {
  readonly step: Step | undefined;
  readonly balance: Balance;
  readonly earlierBalance: Balance | undefined;
  readonly movement: Movement | undefined;
}

function* snapshotOf(history: History, steps: readonly Step[]): Work<Snapshot> {
  const moment = yield* history.at(steps);
  const { before, after } = moment;
  return {
    ...moment,
    step: steps.at(-1),
    balance: balanceOf(after),
    earlierBalance: before && balanceOf(before),
    movement: before && movementOf(before, after),
  };
}

export const useSnapshot = ({ history, steps }: Cluster): Run<Snapshot> =>
  useWork(() => snapshotOf(history, steps), [history, steps]);
