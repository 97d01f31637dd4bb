import { missingSections, type Analysis } from '../../config';
import { insertSections } from '../../editing';
import { MANUAL_KINDS, STANDARD_KINDS, type StandardKind } from '../../model';
import { COMMON_SECTIONS, skeletonOf } from '../../templates';
import type { Action } from '../feature';

/** The standard sections that a file could still gain, the required ones first. */
export function absentKinds(analysis: Analysis): StandardKind[] {
  if (analysis.role !== 'instructions') return [];
  const covered = new Set(analysis.sections.flatMap((section) => section.covers));
  const missing = missingSections(analysis);
  const offered = analysis.profile === 'guide' ? STANDARD_KINDS : MANUAL_KINDS;
  return offered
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
