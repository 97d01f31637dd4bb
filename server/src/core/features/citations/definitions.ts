import type { Analysis } from '../../analysis';
import { touches } from '../../syntax';
import type { Location } from '../feature';
import { citedFiles, commandAt, placeOf } from './targets';

export function definitions(analysis: Analysis, offset: number): Location[] {
  const command = commandAt(analysis, offset);
  if (command) return command.scripts.map(({ path, span }) => ({ path, span }));
  const cited = citedFiles(analysis).find(({ citation }) => touches(citation.span, offset));
  return cited ? placeOf(analysis, cited) : [];
}
