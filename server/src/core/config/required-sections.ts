import { isStandardKind, MANUAL_KINDS, titleKey } from '../sections';
import type { Analysis } from '../analysis/analysis';

/** The kinds, and the configuration's own titles, that a file must have and neither has nor inherits. */
export function missingSections(analysis: Analysis): string[] {
  const ofProfile =
    analysis.profile === 'manual' ? MANUAL_KINDS.filter((kind) => kind !== 'integration') : [];
  const required = [...new Set([...ofProfile, ...analysis.config.requiredSections])];
  if (!required.length) return [];
  const sections = [analysis, ...analysis.ancestors].flatMap((model) => model.sections);
  const covered = new Set(sections.flatMap((section) => section.covers));
  // A roster under some other title is still a roster, but a line of names gives nobody a duty.
  if (
    analysis.team.agents.filter(
      (agent) => agent.kind === 'agent' && agent.declarations.some(({ notation }) => notation !== 'inline'),
    ).length > 1
  )
    covered.add('roster');
  return required.filter((name) =>
    isStandardKind(name)
      ? !covered.has(name)
      : !sections.some((section) => titleKey(section.title) === titleKey(name)),
  );
}
