import type { Analysis } from '../../analysis';
import { missingSections } from '../../config';
import { insertSections } from '../../editing';
import { MANUAL_KINDS, STANDARD_KINDS, type StandardKind } from '../../sections';
import { COMMON_SECTIONS, skeletonOf, templateNamed } from '../../templates';
import type { Action } from '../feature';

/** Those of a team come last. */
const GUIDE_KINDS = new Set<StandardKind>([
  ...(templateNamed('guide')?.kinds ?? []),
  'architecture',
  'security',
  'deployment',
  ...STANDARD_KINDS,
]);

/** The standard sections that a file could still gain, the required ones first, and for a guide then the usual ones. */
export function absentKinds(analysis: Analysis): StandardKind[] {
  if (analysis.role !== 'instructions') return [];
  const covered = new Set(analysis.sections.flatMap((section) => section.covers));
  const missing = missingSections(analysis);
  const offered = analysis.profile === 'guide' ? GUIDE_KINDS : MANUAL_KINDS;
  return [...offered]
    .filter((kind) => !covered.has(kind))
    .sort((a, b) => Number(missing.includes(b)) - Number(missing.includes(a)));
}

export const sectionActions = (analysis: Analysis): Action[] =>
  absentKinds(analysis).map((kind) => ({
    title: `Add section: ${COMMON_SECTIONS[kind].title}`,
    kind: 'refactor',
    group: 'Add section…',
    edits: insertSections(analysis, [skeletonOf(analysis, kind)]),
  }));
