import {
  contains,
  isLine,
  lastAtOrBefore,
  spanIn,
  type Block,
  type Line,
  type Span,
  type Syntax,
} from '../syntax';
import type { ExtraTitles } from './classify';
import { standardKindOf, type SectionKind, type StandardKind } from './kinds';
import { findTitles, type Title, type TitleForm } from './titles';

export interface Section {
  readonly kind: SectionKind | undefined;
  /** The standard kinds that it provides. "Testing and deployment" provides two. */
  readonly covers: readonly StandardKind[];
  /** The title names its kind and nothing else: "Security rules", unlike "Security of uploads". */
  readonly isTypical: boolean;
  /** Without markup, numbering, emoji or colon. */
  readonly title: string;
  readonly titleSpan: Span;
  readonly form: TitleForm;
  /** The line that holds the title. */
  readonly line: Line;
  /** For `Label: text`, where the text starts in that line's phrase. */
  readonly lead: number | undefined;
  readonly level: number;
  /** It is the one top-level heading, which names the whole file. */
  readonly namesTheFile: boolean;
  readonly parent: Section | undefined;
  readonly children: readonly Section[];
  /** What stands between its title and the next title of any level. */
  readonly blocks: readonly Block[];
  /** From its title to the end of its last block, subsections included. */
  readonly span: Span;
}

interface Growing extends Section {
  readonly parent: Growing | undefined;
  readonly children: Section[];
  readonly blocks: Block[];
  readonly span: { readonly start: number; end: number };
}

/** Every section, in the order of the file. */
export function readSections(syntax: Syntax, extra: ExtraTitles = {}): Section[] {
  const titles = findTitles(syntax, extra);
  const fileTitle = fileTitleAmong(titles);
  const sections: Growing[] = [];
  let open: Growing | undefined;

  for (const block of syntax.blocks) {
    const title = titles[sections.length];
    if (title?.line === block) {
      while (open && open.level >= title.level) open = open.parent;
      const section = openSection(title, open, title === fileTitle);
      open?.children.push(section);
      sections.push((open = section));
    } else {
      open?.blocks.push(block);
    }
    if (open && block.kind !== 'divider') open.span.end = block.span.end;
  }
  for (const { parent, span } of sections.toReversed()) {
    if (parent) parent.span.end = Math.max(parent.span.end, span.end);
  }
  return sections;
}

function fileTitleAmong(titles: readonly Title[]): Title | undefined {
  const [first, second] = titles.filter((title) => title.level === 1);
  const isAlone = !second || /agents\.md/i.test(first?.shape.title ?? '');
  return first === titles[0] && isAlone ? first : undefined;
}

function openSection(
  { line, shape, form, level, kinds: named }: Title,
  parent: Growing | undefined,
  namesTheFile: boolean,
): Growing {
  const kinds = namesTheFile && (shape.topic.strangeWords > 0 || /^agents$/i.test(shape.title)) ? [] : named;
  return {
    kind: kinds[0],
    covers: kinds.map(standardKindOf).filter((kind) => kind !== undefined),
    isTypical: kinds.length > 0 && (shape.topic.strangeWords === 0 || !shape.topic.kinds.length),
    title: shape.title,
    titleSpan: spanIn(line, shape.start, shape.end),
    form,
    line,
    lead: shape.lead,
    level,
    namesTheFile,
    parent,
    children: [],
    blocks: [],
    span: { start: line.span.start, end: line.span.end },
  };
}

/** The innermost section whose title is at or before an offset. */
export const sectionAt = (sections: readonly Section[], offset: number): Section | undefined =>
  sections[lastAtOrBefore(sections, offset, (section) => section.span.start)];

/** The section itself, or the nearest one around it, that provides a kind. */
export function enclosing(section: Section | undefined, kind: StandardKind): Section | undefined {
  while (section && !section.covers.includes(kind)) section = section.parent;
  return section;
}

/** The blocks under a title, with those of its subsections and their titles. */
const blocksUnder = (section: Section): Block[] => [
  ...section.blocks,
  ...section.children.flatMap((child) => [child.line, ...blocksUnder(child)]),
];

/** The lines of text in a section, including its own line when that is `Label: text`. */
export const linesOf = (section: Section): Line[] => [
  ...(section.lead === undefined ? [] : [section.line]),
  ...blocksUnder(section).filter(isLine),
];

export const isInside = (section: Section, span: Span): boolean => contains(section.span, span);
