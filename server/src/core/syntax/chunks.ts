import { LIMITS, type Limit } from './limits';
import { linesIn } from './lines';
import type { Span } from './span';

/** A passage that can probably be parsed alone, or one that must not be parsed at all. */
export interface Chunk extends Span {
  readonly refused?: Limit;
}

/** Each parse has a fixed cost, so a chunk grows to this size before anything but a heading ends it. */
const WORTH_A_PARSE = 256;

const HEADING = /^#{1,6}[ \t]/;
const TOP_LEVEL_ITEM = /^(?:[-*+]|1\.)[ \t]+\S/;
const LATER_NUMBER = /^\d{1,9}[.)][ \t]+\S/;
const STARTS_A_PARAGRAPH = /^[\p{L}*•|`]/u;
const ANY_ITEM = /^\s*(?:[-*+]|\d{1,9}[.)])[ \t]/;
const FENCE = /^[ \t]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+)?(`{3,}(?=[^`]*$)|~{3,})(.*)/;
const TOO_DEEP = new RegExp(
  `^(?:[ \\t]*(?:>|(?:[-*+]|\\d{1,9}[.)])(?=[ \\t]))){${LIMITS.nesting.most + 1}}|^[ \\t]{${LIMITS.nesting.most * 4},}[-*+>\\d]`,
);
const INLINE_MARK = /[*_[\]<]/g;

/** Proposes where to cut a text, without parsing it. The parser confirms each cut. */
export function cutIntoChunks(text: string, body: Span): Chunk[] {
  const chunks: Chunk[] = [];
  let start = body.start;
  let paragraph = { start, lines: 0, deep: false, isTable: false };
  let fence = '';
  let afterBlank = false;
  let inNumberedList = false;

  function cutAt(end: number, refused?: Limit) {
    // One passage past a limit is one chunk, however many of its lines are to blame.
    if (refused && chunks.at(-1)?.refused === refused) start = chunks.pop()?.start ?? start;
    if (end > start) chunks.push(refused ? { start, end, refused } : { start, end });
    start = end;
  }

  function endParagraph(end: number) {
    const limit = limitPassed(text, paragraph, end);
    if (limit) {
      cutAt(paragraph.start);
      cutAt(end, limit);
    }
    paragraph = { start: end, lines: 0, deep: false, isTable: false };
  }

  for (const span of linesIn(text, body)) {
    const line = text.slice(span.start, span.end);
    const [, marks, info] = FENCE.exec(line) ?? [];
    if (fence) {
      if (marks?.startsWith(fence) && !info?.trim()) fence = '';
      paragraph.start = span.end;
      continue;
    }
    const isBlank = line.trim() === '';
    const isHeading = HEADING.test(line);
    const isNumbered = LATER_NUMBER.test(line);
    if (isBlank || isHeading || marks || ANY_ITEM.test(line)) endParagraph(span.start);
    const opensBlock =
      TOP_LEVEL_ITEM.test(line) ||
      (isNumbered && inNumberedList) ||
      (afterBlank && STARTS_A_PARAGRAPH.test(line));
    if (isHeading || (opensBlock && span.start - start >= WORTH_A_PARSE)) cutAt(span.start);
    if (/^\S/.test(line))
      inNumberedList = isNumbered && (inNumberedList || afterBlank || line.startsWith('1.'));
    paragraph.lines += isBlank ? 0 : 1;
    paragraph.deep ||= line.length > LIMITS.nesting.most && TOO_DEEP.test(line);
    paragraph.isTable ||= paragraph.lines === 1 && line.startsWith('|');
    fence = marks ?? '';
    afterBlank = isBlank;
  }
  endParagraph(body.end);
  cutAt(body.end);
  return chunks;
}

function limitPassed(
  text: string,
  { start, lines, deep, isTable }: { start: number; lines: number; deep: boolean; isTable: boolean },
  end: number,
): Limit | undefined {
  if (deep) return 'nesting';
  if (lines > LIMITS.lines.most) return 'lines';
  if (end - start <= LIMITS.marks.most) return undefined;
  const passages = isTable ? text.slice(start, end).split('\n') : [text.slice(start, end)];
  return passages.some((passage) => (passage.match(INLINE_MARK)?.length ?? 0) > LIMITS.marks.most)
    ? 'marks'
    : undefined;
}
