import {
  isLine,
  isNumbered,
  lineAt,
  logicalLinesOf,
  nextLineStart,
  parse,
  type Block,
  type Line,
  type LogicalLine,
  type Span,
} from '../syntax';

/** The least that is moved or dropped: a bullet with all that hangs from it, a sentence on its own line, a listing. */
export interface Item extends Span {
  readonly text: string;
  /** Equal for two items that differ only in their bullet, and in how they are wrapped. */
  readonly key: string;
  /** Steps are a whole numbered list, in which a repeat is no repeat. */
  readonly kind: 'bullet' | 'sentence' | 'steps' | 'block';
}

/** A list or a paragraph, or a block alone. */
export interface Group {
  /** A line such as "Never do these:", which gives the items their meaning. */
  readonly intro: Item | undefined;
  readonly items: readonly Item[];
}

/** A heading with what stands under it. The whole text is one, with no heading. */
export interface Part {
  readonly level: number;
  /** As written, without its `#` marks. */
  readonly title: string;
  readonly key: string;
  readonly groups: readonly Group[];
  readonly children: Part[];
  /** Where its own text ends, before any heading below it. */
  readonly ownEnd: number;
}

const HEADING_MARKS = /^\s*#+\s*|\s+#+\s*$/g;
const NOT_A_WORD = /^[^\p{L}]+|[^\p{L}\p{N}+#]+$/gu;
const BULLET = /^\s*[-*+•]\s+/;
const INTRODUCES = /[:：][*_]*$|^\*\*[^*\n]+\*\*$|^<!--[^]*-->$/;
const BLANK_LINE = /\n[ \t\r]*\n/;

export const endOf = (part: Part): number => {
  const last = part.children.at(-1);
  return last ? endOf(last) : part.ownEnd;
};

export function readParts(text: string): Part {
  const syntax = parse(text);
  const scopes: { heading?: Line; blocks: Block[] }[] = [{ blocks: [] }];
  for (const block of syntax.blocks) {
    if (isLine(block) && block.heading && !block.quoted && !block.indent)
      scopes.push({ heading: block, blocks: [] });
    else scopes.at(-1)?.blocks.push(block);
  }
  const parts = scopes.map(({ heading, blocks }, index): Part => {
    const start = heading ? nextLineStart(text, heading.span.end) : syntax.body.start;
    const ownEnd = text.slice(0, scopes[index + 1]?.heading?.span.start).trimEnd().length;
    const written = heading ? lineAt(text, heading.span.start) : { start: 0, end: 0 };
    return {
      level: heading?.heading ?? 0,
      title: text.slice(written.start, written.end).replace(HEADING_MARKS, ''),
      key: heading?.phrase.text.toLowerCase().replace(NOT_A_WORD, '') ?? '',
      groups: groupsOf(text, itemsIn(text, blocks, { start, end: ownEnd })),
      children: [],
      ownEnd,
    };
  });
  const open: Part[] = [];
  for (const part of parts) {
    while ((open.at(-1)?.level ?? -1) >= part.level) open.pop();
    open.at(-1)?.children.push(part);
    open.push(part);
  }
  return open[0] as Part;
}

/** The items cover the whole stretch, so what is no block, such as a comment or a tag, is never left out. */
function itemsIn(text: string, blocks: readonly Block[], stretch: Span): Item[] {
  const starts: { start: number; kind: Item['kind'] }[] = [{ start: stretch.start, kind: 'block' }];
  for (const line of logicalLinesOf(blocks, text)) {
    const [kind, above] = [kindOf(line), starts.at(-1)?.kind];
    const goesOn = isLine(line.block) && line.block.continues && above !== 'sentence';
    if (isInAnItem(line) || goesOn || (kind === 'steps' && above === 'steps')) continue;
    starts.push({ start: lineAt(text, line.block.span.start).start, kind });
  }
  return starts.flatMap(({ start: from, kind }, index) => {
    const whole = text.slice(from, starts[index + 1]?.start ?? stretch.end).trimEnd();
    const written = whole.replace(/^(?:[ \t]*\r?\n)+/, '');
    const key =
      kind === 'block'
        ? written.replace(/[ \t\r]+$/gm, '')
        : written.replace(BULLET, '').replace(/\s+/g, ' ').trim();
    const end = from + whole.length;
    return written ? { start: end - written.length, end, text: written, key, kind } : [];
  });
}

const isInAnItem = ({ parent }: LogicalLine): boolean =>
  parent !== undefined && (isNumberedOrBulleted(parent) || isInAnItem(parent));

const isNumberedOrBulleted = ({ block }: LogicalLine<Line>) => block.marker !== '';

function kindOf({ block }: LogicalLine): Item['kind'] {
  if (!isLine(block) || block.quoted) return 'block';
  if (isNumbered(block)) return 'steps';
  return block.marker ? 'bullet' : 'sentence';
}

function groupsOf(text: string, items: readonly Item[]): Group[] {
  const groups: { intro: Item | undefined; items: Item[] }[] = [];
  for (const [index, item] of items.entries()) {
    const group = groups.at(-1);
    const above = group?.items.at(-1);
    const isIntro =
      item.kind !== 'bullet' &&
      item.kind !== 'steps' &&
      index < items.length - 1 &&
      INTRODUCES.test(item.text);
    const isNextLine = above !== undefined && !BLANK_LINE.test(text.slice(above.end, item.start));
    const goesOn =
      item.kind === above?.kind && (item.kind === 'bullet' || (item.kind === 'sentence' && isNextLine));
    if (group && !above && isIntro)
      groups.splice(-1, 1, { intro: undefined, items: group.intro ? [group.intro] : [] });
    if (isIntro) groups.push({ intro: item, items: [] });
    else if (group && (!above || goesOn)) group.items.push(item);
    else groups.push({ intro: undefined, items: [item] });
  }
  return groups;
}
