import type { Model } from '../../analysis';
import { linesOf, type StandardKind } from '../../sections';
import { isLine, textOf, type Span } from '../../syntax';
import { insertLinesAfter, type Edit } from '../edit';
import { insertSections } from '../insert-section';
import { bulletOf, mainSectionsOf } from '../style';

/** The end of the last line of a span that has anything on it. */
export const endOfText = (text: string, span: Span): number =>
  span.start + textOf(text, span).trimEnd().length;

/** Adds bulleted items to the section of a kind, which is created if the file has none. */
export function appendItems(
  model: Model,
  kind: StandardKind,
  title: string,
  items: readonly string[],
): Edit[] {
  const { text, sections } = model;
  const section =
    sections.find((one) => one.kind === kind) ?? sections.find((one) => one.covers.includes(kind));
  if (!section) {
    // Handoffs follow the roster. If no title says where that ends, the end of the file is safe.
    const hasPlace =
      kind !== 'handoffs' || mainSectionsOf(model).some(({ covers }) => covers.includes('roster'));
    return insertSections(model, [
      { kind: hasPlace ? kind : undefined, title, lines: items.map((item) => `- ${item}`) },
    ]);
  }

  const last = section.blocks.findLast((block) => block.kind !== 'divider');
  const isInList = isLine(last) && linesOf(section).some((line) => line.marker);
  const gap = isInList || (!last && !section.line.heading) ? [] : [''];
  const lines = [...gap, ...items.map((item) => bulletOf(model) + item)];
  return [insertLinesAfter(text, (last ?? section.line).span.end, lines)];
}
