import { sectionAt, type Model, type Section } from '../model';

/** Sections that do not overlap: the smallest ones before a cut, and the largest after it. */
export function sectionsAround({ sections }: Model, cut: number): Section[] {
  const isWhole = (section: Section) => section.span.start >= cut && !section.namesTheFile;
  return sections.filter(
    (section) =>
      !(section.parent && isWhole(section.parent)) &&
      (isWhole(section) || (!section.children.length && !section.namesTheFile)),
  );
}

/** The section that a cut falls in, and those that follow it. */
export function sectionsLost(model: Model, cut: number): Section[] {
  const current = sectionAt(model.sections, cut - 1);
  const ownEnd = (current?.blocks.at(-1) ?? current?.line)?.span.end ?? 0;
  const partly = current && !current.namesTheFile && ownEnd > cut ? [current] : [];
  return [...partly, ...sectionsAround(model, cut).filter(({ span }) => span.start >= cut)];
}
