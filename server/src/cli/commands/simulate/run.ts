import { SimulationError } from '../../../simulation/problem';
import { mainSectionOf } from '../../../simulation/settings';
import { UsageError } from '../../terminal';
import { printComparison } from './compare';
import { placementSettings, stampedeSettings, viewOf } from './options';
import type { PlacementOptions, StampedeOptions } from './options';
import { printPlacement } from './placement';
import { printStampede } from './stampede';

function refusing(run: () => void): void {
  try {
    run();
  } catch (error) {
    throw error instanceof SimulationError ? new UsageError(error.message) : error;
  }
}

const placing =
  (print: typeof printPlacement, wanted?: 'shards') =>
  async (file: string | undefined, options: PlacementOptions) => {
    const view = await viewOf(file);
    const section = wanted ?? mainSectionOf(view);
    const settings = await placementSettings(view, section, options, file !== undefined);
    refusing(() => print(settings, options));
  };

export const simulations = {
  placement: placing(printPlacement),
  shards: placing(printPlacement, 'shards'),
  compare: placing(printComparison),
  async stampede(file: string | undefined, options: StampedeOptions): Promise<void> {
    const settings = stampedeSettings(await viewOf(file), options);
    refusing(() => printStampede(settings, options));
  },
};
