import { memoize, shift, textOf, type Span } from '../syntax';
import type { Source } from './source';

export interface Secret {
  /** What sort of credential it is, never its value. */
  readonly kind: string;
  readonly span: Span;
}

/** Finds the secrets in a passage. They are in order and do not overlap. */
export type SecretScanner = (text: string) => Promise<readonly Secret[]>;

export const MASK = '█';

/** Each look-up has a fixed cost, so a chunk grows to this size before a blank line ends it. */
const WORTH_A_CHUNK = 256;
const LONG_PASSAGE = 4096;
const LONGEST_KEY = 10_100;
const LONGEST_KEY_FOOTER = ' OPENSSH PRIVATE KEY BLOCK-----'.length;
const BLANK_LINES_OR_KEY_EDGE = /\n[ \t\r]*\n\s*|-----(?:BEGIN|END)/g;
const SPACE_OR_KEY_EDGE = /\s+|-----(?:BEGIN|END)/g;
const ASSIGNMENT = /[:=>]/;

/** Scans ahead of the rules, which are synchronous, and scans again only the chunks that an edit changed. */
export class Secrets {
  private readonly found = new WeakMap<Source, readonly Secret[]>();
  /** For each file, the chunks of the version that was scanned last. */
  private readonly chunks = new Map<string, Map<string, ScannedChunk>>();

  constructor(private readonly scan: SecretScanner) {}

  has(source: Source): boolean {
    return this.found.has(source);
  }

  async gather(path: string, source: Source): Promise<void> {
    const previous = this.chunks.get(path);
    const current = new Map<string, ScannedChunk>();
    const secrets: Secret[] = [];
    for (const span of cutIntoChunks(source.text)) {
      const text = textOf(source.text, span);
      const chunk = current.get(text) ?? previous?.get(text) ?? (await this.scanChunk(text));
      current.set(chunk.text, chunk);
      for (const secret of chunk.secrets) secrets.push({ ...secret, span: shift(secret.span, span.start) });
    }
    this.chunks.set(path, current);
    this.found.set(source, secrets);
  }

  in(source: Source): readonly Secret[] {
    return this.found.get(source) ?? [];
  }

  /** The text with every character of its secrets replaced, so that offsets and lines stay as they are. */
  mask(source: Source): string {
    return this.in(source).length ? this.masked(source) : source.text;
  }

  private readonly masked = memoize((source: Source) => {
    let text = '';
    for (const { span } of this.in(source))
      text += source.text.slice(text.length, span.start) + textOf(source.text, span).replace(/\S/g, MASK);
    return text + source.text.slice(text.length);
  });

  private async scanChunk(slice: string): Promise<ScannedChunk> {
    // A slice would keep the whole of its version of the file alive for as long as it is cached.
    const text = structuredClone(slice);
    return { text, secrets: await this.scan(text) };
  }
}

interface ScannedChunk {
  readonly text: string;
  readonly secrets: readonly Secret[];
}

/** Cuts at blank lines, and a long passage at any space: a scanner may be quadratic in what it finds. */
function cutIntoChunks(text: string): Span[] {
  return cutAt(text, BLANK_LINES_OR_KEY_EDGE, WORTH_A_CHUNK).flatMap((span) =>
    span.end - span.start < LONG_PASSAGE
      ? span
      : cutAt(textOf(text, span), SPACE_OR_KEY_EDGE, LONG_PASSAGE).map((part) => shift(part, span.start)),
  );
}

/** Never cuts where a secret can span a gap: in a key block, or between a name and its value. */
function cutAt(text: string, gapOrKeyEdge: RegExp, least: number): Span[] {
  const spans: Span[] = [];
  let start = 0;
  let keyEnd = 0;
  for (const { 0: match, index } of text.matchAll(gapOrKeyEdge)) {
    const end = index + match.length;
    if (match.startsWith('-')) {
      keyEnd = end + (match.endsWith('BEGIN') ? LONGEST_KEY : LONGEST_KEY_FOOTER);
    } else if (index >= keyEnd && end - start >= least) {
      if (ASSIGNMENT.test(text.slice(start, index).trimEnd().slice(-1) + text.charAt(end))) continue;
      spans.push({ start, end });
      start = end;
    }
  }
  return [...spans, { start, end: text.length }];
}
