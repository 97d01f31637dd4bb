import { moveBlock, type Block, type Comment } from './blocks';
import { cutAtSeams, cutIntoChunks, type Chunk } from './chunks';
import { readEnvelope, type Envelope } from './envelope';
import { flatten, type Flat } from './flatten';
import { LIMITS, noDeadline, type Deadline, type Refusal } from './limits';
import { shortLived } from './memoize';
import { shift, type Span } from './span';

export interface Syntax extends Envelope {
  readonly text: string;
  readonly blocks: readonly Block[];
  readonly comments: readonly Comment[];
  readonly refusals: readonly Refusal[];
}

/** A heading put after a chunk. If it comes back as a heading, nothing in the chunk reaches past its end. */
const SENTINEL = '# sentinel';
/** No shape is known to stall remark below this size, and a deadline has a cost of its own. */
const NEEDS_A_DEADLINE = 2048;
/** A whole file may take as long as this many of the slowest passages. */
const PASSAGES_IN_A_FILE = 10;

/** They look like the space that Markdown wants after `#` or `-`, and come with text that was pasted. */
const ODD_SPACE = /[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g;

type Outcome = Flat | 'spills over' | 'out of time';

interface Parsed {
  readonly chunk: string;
  alone?: Outcome;
  beforeSentinel?: Outcome;
}

/** Parses successive versions of one file, and runs remark only on the chunks that changed. */
export class Parser {
  private previous = new Map<string, Parsed>();
  private current = new Map<string, Parsed>();
  private giveUpAt = 0;

  constructor(private readonly deadline: Deadline = noDeadline) {}

  parse(text: string): Syntax {
    [this.previous, this.current] = [this.current, new Map<string, Parsed>()];
    this.giveUpAt = Date.now() + LIMITS.time.most * PASSAGES_IN_A_FILE;
    const blocks: Block[] = [];
    const comments: Comment[] = [];
    const refusals: Refusal[] = [];
    if (text.length > LIMITS.size.most) {
      return { ...unparsed(text), refusals: [{ limit: 'size', span: { start: 0, end: text.length } }] };
    }

    const spaced = text.replace(ODD_SPACE, ' ');
    const envelope = readEnvelope(spaced);
    for (const { start, end, outcome } of this.parseChunks(spaced, this.cut(spaced, envelope.body))) {
      if (typeof outcome === 'string') {
        // One stretch past a limit is one refusal, however many chunks it has.
        const goesOn = refusals.at(-1)?.limit === outcome && refusals.at(-1)?.span.end === start;
        refusals.push({
          limit: outcome,
          span: { start: (goesOn ? refusals.pop()?.span.start : start) ?? start, end },
        });
        continue;
      }
      for (const block of outcome.blocks) blocks.push(moveBlock(block, start));
      for (const comment of outcome.comments) comments.push({ ...comment, span: shift(comment.span, start) });
    }
    this.previous.clear();
    return shortLived({ text, ...envelope, blocks, comments, refusals });
  }

  /** Large chunks make the first parse quick. One that is edited is cut finer, as more keystrokes will follow there. */
  private cut(text: string, body: Span): Chunk[] {
    const chunks: Chunk[] = [];
    for (const chunk of cutIntoChunks(text, body)) {
      if (this.previous.size && !this.previous.has(chunk.text)) chunks.push(...cutAtSeams(text, chunk));
      else chunks.push(chunk);
    }
    return chunks;
  }

  private *parseChunks(text: string, chunks: readonly Chunk[]) {
    let index = 0;
    let count = 1;
    for (let first = chunks[0]; first; first = chunks[index]) {
      if (first.refused) {
        yield { start: first.start, end: first.end, outcome: first.refused };
        index += 1;
        continue;
      }
      const joined = takeReadable(chunks, index, count);
      const next = chunks[index + joined.length];
      const { start } = first;
      const { end } = joined.at(-1) ?? first;
      const written = joined.length > 1 ? text.slice(start, end) : first.text;
      const outcome = this.parseChunk(written, next !== undefined && !next.refused);
      if (outcome === 'spills over') {
        // Doubling keeps a fence that spans many chunks linear.
        count *= 2;
        continue;
      }
      yield { start, end, outcome: outcome === 'out of time' ? ('time' as const) : outcome };
      index += joined.length;
      count = 1;
    }
  }

  private parseChunk(chunk: string, confirmCut: boolean): Outcome {
    const known = this.current.get(chunk) ?? this.previous.get(chunk);
    // Copied, since a slice would keep its whole version of the file alive for as long as it is cached.
    const parsed: Parsed = known ?? { chunk: structuredClone(chunk) };
    this.current.set(parsed.chunk, parsed);
    return confirmCut
      ? (parsed.beforeSentinel ??= this.runRemark(parsed.chunk + SENTINEL, true))
      : (parsed.alone ??= this.runRemark(parsed.chunk, false));
  }

  private runRemark(source: string, hasSentinel: boolean): Outcome {
    if (Date.now() > this.giveUpAt) return 'out of time';
    const job = () => flatten(source);
    const flat = source.length < NEEDS_A_DEADLINE ? job() : this.deadline(job, LIMITS.time.most);
    if (!flat) return 'out of time';
    if (!hasSentinel) return flat;
    const last = flat.blocks.pop();
    const survived =
      last?.kind === 'line' && last.heading === 1 && last.span.start === source.length - SENTINEL.length;
    return survived && !flat.endsInHtml ? flat : 'spills over';
  }
}

function takeReadable(chunks: readonly Chunk[], index: number, count: number): Chunk[] {
  const taken = chunks.slice(index, index + count);
  const refused = taken.findIndex((chunk) => chunk.refused);
  return refused < 0 ? taken : taken.slice(0, refused);
}

export const parse = (text: string): Syntax => new Parser().parse(text);

/** Text that is not read as Markdown. */
export const unparsed = (text: string): Syntax => ({
  text,
  body: { start: 0, end: text.length },
  blocks: [],
  comments: [],
  refusals: [],
});
