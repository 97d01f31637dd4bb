/** A simulation block in the editor: lenses, completions and hovers, what the panel shows (view.ts) and its Save. */
import { SECTIONS, TAB_OF_SECTION } from '../../../simulation/settings';
import type { Analysis } from '../../analysis';
import { simulationBlocksOf } from '../../simulation-block';
import { lineAt } from '../../syntax';
import type { Features, Lens } from '../feature';
import { completions, hover } from './completions';

export { listPathOf, missingList } from '../../simulation-block';
export { saveSimulation } from './save';
export { simulationViewOf } from './view';

function lenses(analysis: Analysis): Lens[] {
  return simulationBlocksOf(analysis).flatMap(({ code, stated }) => {
    const tabs = SECTIONS.filter((section) => stated[section]).map((section) => TAB_OF_SECTION[section]);
    const span = lineAt(analysis.text, code.span.start);
    return tabs.length > 1
      ? tabs.map((tab) => ({ span, title: `Simulate ${tab}`, tab }))
      : [{ span, title: 'Simulate', tab: tabs[0] ?? 'ring' }];
  });
}

export const simulationFeatures: Features = { completions, hover, lenses };
