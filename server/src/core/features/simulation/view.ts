import type { SimulationView } from '../../../simulation/settings';
import type { Analysis } from '../../config';
import { simulationOf } from '../../model/simulation';

/** The settings in a file's blocks, or else those that its workers and its workflow suggest. */
export function simulationViewOf(analysis: Analysis): SimulationView {
  const { settings, homes, problems } = simulationOf(analysis);
  return {
    settings,
    stated: [...homes.keys()],
    problems: problems.map(({ field, message, span }) => ({
      field,
      message,
      line: analysis.lines.positionOf(span.start).line,
    })),
  };
}
