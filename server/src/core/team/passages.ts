import {
  isLine,
  isNumbered,
  memoize,
  shortLived,
  type Block,
  type Code,
  type Line,
  type Span,
  type Table,
} from '../syntax';
import type { Outline } from '../sections/outline';
import type { Section } from '../sections';
import { hasRoom, unwrap, wrapsFrom } from './wrapping';

/** A block with what hangs from it: the items nested in an item, or the list that a line introduces. */
export interface Passage<Kind extends Block = Block> {
  readonly block: Kind;
  readonly section: Section | undefined;
  readonly parent: Passage<Line> | undefined;
  readonly children: Passage[];
  /** The block before it in its section. */
  readonly previous: Block | undefined;
  /** Where its last descendant ends. */
  end: number;
}

/** Lines of one sort that follow each other at one depth. */
export type List = readonly [Passage<Line>, ...Passage<Line>[]];

export interface Passages {
  /** In the order of the file, titles included. */
  readonly all: readonly Passage[];
  readonly lines: readonly Passage<Line>[];
  readonly tables: readonly Passage<Table>[];
  readonly codes: readonly Passage<Code>[];
  readonly lists: readonly List[];
}

export const NO_PASSAGES: Passages = { all: [], lines: [], tables: [], codes: [], lists: [] };

export const isLinePassage = (passage: Passage): passage is Passage<Line> => isLine(passage.block);

export const extentOf = ({ block, end }: Passage): Span => ({ start: block.span.start, end });

/** At one indent, bullets hang from a number, and numbers from a line of text. */
const depthOf = (line: Line) => line.indent * 3 + (line.marker ? (isNumbered(line) ? 1 : 2) : 0);

export function readPassages({ syntax: { blocks, text }, sections }: Outline): Passages {
  const all: Passage[] = [];
  const lists: List[] = [];
  let open: { depth: number; last: Passage<Line>; list: Passage<Line>[] }[] = [];
  let nextSection = 0;

  blocks.forEach((block, index) => {
    const isTitle = sections[nextSection]?.line === block;
    if (isTitle) nextSection += 1;
    const section = sections[nextSection - 1];
    const isIndented = text[block.span.start - 1] === ' ';
    if (isTitle || (!isLine(block) && !isIndented)) open = [];
    const depth = isLine(block) ? depthOf(block) : Infinity;
    while ((open.at(-1)?.depth ?? -1) > depth) open.pop();
    const siblings = open.at(-1)?.depth === depth ? open.pop()?.list : undefined;

    const previous = isTitle ? undefined : blocks[index - 1];
    const passage: Passage = {
      block,
      section,
      parent: open.at(-1)?.last,
      children: [],
      previous,
      end: block.span.end,
    };
    all.push(passage);
    passage.parent?.children.push(passage);
    for (const { last } of open) last.end = block.span.end;
    if (isTitle || !isLinePassage(passage)) return;
    const list = siblings ?? [];
    if (list.push(passage) === 1) lists.push(list as [Passage<Line>]);
    open.push({ depth, last: passage, list });
  });
  return shortLived({
    all,
    lines: all.filter(isLinePassage),
    tables: all.filter((passage): passage is Passage<Table> => passage.block.kind === 'table'),
    codes: all.filter((passage): passage is Passage<Code> => passage.block.kind === 'code'),
    lists,
  });
}

/** The lines of a file, with each run of wrapped lines as one, in the place of its first. */
export const statementsOf = memoize(({ lines }: Passages): readonly Passage<Line>[] => {
  const wrapped = new Map<Passage<Line>, [Line, ...Line[]]>();
  let first: Passage<Line> | undefined;
  const openers = lines.filter((passage) => {
    const { block, previous } = passage;
    if (
      !first ||
      !block.continues ||
      !isLine(previous) ||
      !hasRoom(first.block, block) ||
      !wrapsFrom(previous, block)
    ) {
      first = passage;
      return true;
    }
    const run = wrapped.get(first) ?? [first.block];
    run.push(block);
    wrapped.set(first, run);
    return false;
  });
  return openers.map((passage) => {
    const run = wrapped.get(passage);
    return run ? { ...passage, block: unwrap(run) } : passage;
  });
});
