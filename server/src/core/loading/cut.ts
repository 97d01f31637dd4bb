import type { Model } from '../analysis';
import type { Section } from '../sections';

/** Sections that do not overlap: the smallest ones before a cut, and the largest from there on. */
export function sectionsAround({ sections }: Model, cut: number): Section[] {
  const isReached = (section: Section | undefined) =>
    section !== undefined && !section.namesTheFile && (section.blocks.at(-1) ?? section.line).span.end > cut;
  return sections.filter(
    (section) =>
      !section.namesTheFile && !isReached(section.parent) && (isReached(section) || !section.children.length),
  );
}

/** The section that a cut falls in, and those that follow it. */
export const sectionsLost = (model: Model, cut: number): Section[] =>
  sectionsAround(model, cut).filter(({ span }) => span.end > cut);
