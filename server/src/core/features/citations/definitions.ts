import type { Analysis } from '../../analysis';
import { scriptsRunBy, viewpointOf } from '../../citations/resolve';
import type { Location } from '../feature';
import { citationAt, placeOf } from './targets';

export function definitions(analysis: Analysis, offset: number): Location[] {
  const citation = citationAt(analysis, offset);
  if (!citation) return [];
  const { claim, setting } = citation;
  if (claim.kind !== 'script') return placeOf(analysis, citation);
  const scripts = scriptsRunBy(viewpointOf(analysis.workspace, analysis.path), { claim, setting });
  return scripts.map(({ path, span }) => ({ path, span }));
}
