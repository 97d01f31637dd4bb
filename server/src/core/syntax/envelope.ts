import { lineAt, nextLineStart } from './lines';
import { textOf, type Span } from './span';

/** What stands around the Markdown of a file. */
export interface Envelope {
  /** The YAML between two leading `---` lines. */
  readonly frontMatter?: Span;
  /** The two fence lines of a file that was pasted with the code fence that it was published in. */
  readonly wrapper?: { readonly opening: Span; readonly closing: Span };
  readonly body: Span;
}

const FRONT_MATTER_START = /^\ufeff?---[ \t]*\r?\n(?=[\w"'-]|#[^\n]*\n[\w"'-]+:)/;
const FRONT_MATTER_END = /^(?:---|\.\.\.)[ \t]*$/gm;
const WRAPPER = /^\s*(`{3,}|~{3,})[ \t]*(markdown|md|text|txt|plaintext|)[ \t]*$/i;
const HAS_A_FIELD = /^[\w"'-]+:/m;

export function readEnvelope(text: string): Envelope {
  const body = { start: text.startsWith('\ufeff') ? 1 : 0, end: text.length };
  return readFrontMatter(text) ?? readWrapper(text) ?? { body };
}

function readFrontMatter(text: string): Envelope | undefined {
  const start = FRONT_MATTER_START.exec(text)?.[0].length;
  if (start === undefined) return undefined;
  FRONT_MATTER_END.lastIndex = start;
  const end = FRONT_MATTER_END.exec(text)?.index;
  if (end === undefined || (end > start && !HAS_A_FIELD.test(text.slice(start, end)))) return undefined;
  return { frontMatter: { start, end }, body: { start: nextLineStart(text, end), end: text.length } };
}

function readWrapper(text: string): Envelope | undefined {
  const opening = lineAt(text, text.length - text.trimStart().length);
  const [, fence, language] = WRAPPER.exec(textOf(text, opening)) ?? [];
  if (!fence) return undefined;
  const closing = lineAt(text, text.trimEnd().length);
  const body = { start: nextLineStart(text, opening.end), end: closing.start };
  if (body.start >= body.end || textOf(text, closing).trim() !== fence) return undefined;
  // A file may also just begin and end with code blocks of its own.
  const inside = textOf(text, body);
  const isDocument =
    /^m/i.test(language ?? '') ||
    /^\s*#{1,6}\s+\S*agents/i.test(inside) ||
    (!inside.includes(fence) && /^[-•] /m.test(inside));
  return isDocument ? { wrapper: { opening, closing }, body } : undefined;
}
