import {
  logicalLinesOf,
  moveBlock,
  shift,
  type Block,
  type Line,
  type LogicalLine,
  type Syntax,
} from '../syntax';
import type { Section } from './sections';

/** What a title says, apart from where it stands. Its spans count from the start of its own section. */
export type SectionTitle = Omit<Section, 'parent' | 'children' | 'blocks' | 'span'>;

/**
 * One section without its subsections and without a position: spans count from its start. The same object serves
 * for as long as its text and the titles above it stay the same, so it is the key of everything read from it.
 */
export interface SectionText {
  readonly text: string;
  /** Nothing for the text before a file's first title. */
  readonly title: SectionTitle | undefined;
  /** The titles above it, nearest first. */
  readonly parents: readonly SectionTitle[];
  /** What stands under the title, line by line as written. */
  readonly blocks: readonly Block[];
  /** The same as logical lines. The title's own line is the first when it is `Label: text`. */
  readonly lines: readonly LogicalLine[];
}

/** A section's text at its place in a file. */
export interface PlacedSection {
  readonly offset: number;
  readonly content: SectionText;
  readonly parent: PlacedSection | undefined;
}

/**
 * The one cache. A reader that is wrapped in this runs again only for a section that was edited, or when it is given
 * another context, such as a new roster. Contexts are compared by identity.
 */
export function perSection<Result, Context extends unknown[] = []>(
  read: (section: SectionText, ...context: Context) => Result,
): (section: SectionText, ...context: Context) => Result {
  const cache = new WeakMap<SectionText, { context: Context; result: Result }>();
  return (section, ...context) => {
    const known = cache.get(section);
    if (known?.context.every((part, index) => part === context[index])) return known.result;
    const result = read(section, ...context);
    cache.set(section, { context, result });
    return result;
  };
}

const keyOfTitle = (title: SectionTitle | undefined) =>
  title
    ? `${title.level} ${title.form} ${title.namesTheFile} ${title.kind ?? ''} ${title.line.phrase.text}`
    : '';

const keyOf = ({ text, title, parents }: Pick<SectionText, 'text' | 'title' | 'parents'>) =>
  [...[title, ...parents].map(keyOfTitle), text].join('\n');

/** A file's sections in order, after the text before its first title. Those that `previous` has are kept. */
export function placeSections(
  { text, blocks }: Syntax,
  sections: readonly Section[],
  previous: readonly PlacedSection[] = [],
): PlacedSection[] {
  const known = new Map(previous.map(({ content }) => [keyOf(content), content]));
  const placed = new Map<Section | undefined, PlacedSection>();
  const firstTitle = sections[0] ? blocks.indexOf(sections[0].line) : blocks.length;

  for (const [index, section] of [undefined, ...sections].entries()) {
    const offset = section?.span.start ?? 0;
    const parent = section?.parent && placed.get(section.parent);
    const head = {
      text: text.slice(offset, sections[index]?.span.start),
      title: section && titleOf(section),
      parents: parent?.content.title ? [parent.content.title, ...parent.content.parents] : [],
    };
    const read = (): SectionText => {
      const own = (section?.blocks ?? blocks.slice(0, firstTitle)).map((block) => moveBlock(block, -offset));
      const lead = head.title?.lead === undefined ? [] : [head.title.line];
      return { ...head, blocks: own, lines: logicalLinesOf([...lead, ...own], head.text) };
    };
    placed.set(section, { offset, content: known.get(keyOf(head)) ?? read(), parent });
  }
  return [...placed.values()];
}

function titleOf(section: Section): SectionTitle {
  const { kind, covers, isTypical, title, form, lead, level, namesTheFile, span } = section;
  const line = moveBlock(section.line, -span.start) as Line;
  const titleSpan = shift(section.titleSpan, -span.start);
  return { kind, covers, isTypical, title, titleSpan, form, line, lead, level, namesTheFile };
}
