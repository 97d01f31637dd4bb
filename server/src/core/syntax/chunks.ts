import { LIMITS, type Limit } from './limits';
import { passagesIn, type Passage } from './passages';
import { textOf, type Span } from './span';

/** A stretch that can probably be parsed alone, or one that must not be parsed at all. */
export interface Chunk extends Span {
  readonly text: string;
  readonly refused?: Limit;
  /** Where it could be cut further. */
  readonly seams: readonly number[];
}

/** Each parse has a fixed cost, so a chunk grows to this size before a passage of each sort may end it. */
const WORTH_A_PARSE = { heading: 64, top: 256, inner: Infinity };

const CONTAINER = /[ \t]*(?:>|(?:[-*+]|\d{1,9}[.)])(?=[ \t]))/;
const TOO_DEEP = new RegExp(
  `^(?:${CONTAINER.source}){${LIMITS.nesting.most + 1}}|^[ \\t]{${LIMITS.nesting.most * 4},}[-*+>\\d]`,
  'm',
);
const INLINE_MARK = /[*_[\]<|]/g;
const TABLE_RULE = /^[ \t>]*\|?[ :]*-+[ :]*\|/m;

/** Proposes where to cut a text. The parser confirms each cut. */
export function cutIntoChunks(text: string, body: Span): Chunk[] {
  const chunks: Chunk[] = [];
  let start = body.start;
  let seams: number[] = [];
  function cutAt(end: number, refused?: Limit) {
    if (end > start) chunks.push({ start, end, text: text.slice(start, end), refused, seams });
    start = end;
    seams = [];
  }

  for (const passage of passagesIn(text, body)) {
    const limit = limitPassed(text, passage);
    if (limit || passage.start - start >= WORTH_A_PARSE[passage.opens]) cutAt(passage.start);
    else if (passage.opens !== 'inner' && passage.start > start) seams.push(passage.start);
    if (limit) cutAt(passage.end, limit);
  }
  cutAt(body.end);
  return chunks;
}

/** The smallest chunks that one can be cut into. */
export const cutAtSeams = (text: string, chunk: Chunk): Chunk[] =>
  [chunk.start, ...chunk.seams].map((start, index) => {
    const end = chunk.seams[index] ?? chunk.end;
    return { start, end, text: text.slice(start, end), refused: chunk.refused, seams: [] };
  });

/** The shapes on which remark takes quadratic time or worse. */
function limitPassed(text: string, passage: Passage): Limit | undefined {
  if (passage.isFenced) return undefined;
  const written = textOf(text, passage);
  if (TOO_DEEP.test(written)) return 'nesting';
  if (passage.lineCount > LIMITS.lines.most) return 'lines';
  if (written.length <= LIMITS.marks.most) return undefined;
  const paragraphs = TABLE_RULE.test(written) ? written.split('\n') : [written];
  return paragraphs.some((one) => (one.match(INLINE_MARK)?.length ?? 0) > LIMITS.marks.most)
    ? 'marks'
    : undefined;
}
