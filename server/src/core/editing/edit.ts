import { at, lineAt, nextLineStart, type Span } from '../syntax';

export interface Edit {
  readonly span: Span;
  readonly text: string;
  /** Only when the edit is to another file than the one analysed. */
  readonly path?: string;
  /** New text for the author to finish. An editor reveals it, and makes a tab stop of each `{{placeholder}}`. */
  readonly isDraft?: boolean;
}

export type FileOperation =
  | { readonly kind: 'create'; readonly path: string; readonly text: string }
  | { readonly kind: 'rename'; readonly path: string; readonly to: string }
  | { readonly kind: 'delete'; readonly path: string }
  /** Stores the same text as UTF-8 with no byte-order mark. */
  | { readonly kind: 'encode'; readonly path: string };

/** Something that a user can apply as one step. The edits come first, then the operations. */
export interface Change {
  readonly title: string;
  readonly edits: readonly Edit[];
  readonly operations?: readonly FileOperation[];
}

export interface Fix extends Change {
  /**
   * `safe` deletes no words that differ and edits nothing that was only guessed; `--fix` and fix-on-save apply it.
   * `suggested` is what most authors would want, and `--fix-suggested` applies the first one. A `guess` is applied
   * only when a person picks it.
   */
  readonly safety: 'safe' | 'suggested' | 'guess';
}

export const insert = (offset: number, text: string): Edit => ({ span: at(offset), text });

export const replace = (span: Span, text: string): Edit => ({ span, text });

export const asDraft = (edit: Edit): Edit => ({ ...edit, isDraft: true });

export const remove = (span: Span): Edit => ({ span, text: '' });

/** `lineAt`, but an offset between CR and LF belongs to the line that they end. */
const lineHolding = (text: string, offset: number): Span =>
  lineAt(text, text[offset - 1] === '\r' && text[offset] === '\n' ? offset - 1 : offset);

/** Removes the whole lines that a span touches, with their line end. */
export const removeLines = (text: string, span: Span): Edit =>
  remove({ start: lineHolding(text, span.start).start, end: nextLineStart(text, span.end) });

/** The line end that the text uses at an offset. */
export function lineEndAt(text: string, offset = 0): string {
  const { start, end } = lineHolding(text, offset);
  const nearest = end < text.length ? text.slice(end, end + 2) : text.slice(Math.max(0, start - 2), start);
  return /\r\n?|\n/.exec(nearest.replace(/^\n\r$/, '\n'))?.[0] ?? '\n';
}

/** Puts new lines after the line that holds an offset. */
export function insertLinesAfter(text: string, offset: number, lines: readonly string[]): Edit {
  const lineEnd = lineEndAt(text, offset);
  return insert(lineHolding(text, offset).end, lines.map((line) => lineEnd + line).join(''));
}

/** Puts new lines before the line that holds an offset. */
export function insertLinesBefore(text: string, offset: number, lines: readonly string[]): Edit {
  const lineEnd = lineEndAt(text, offset);
  return insert(lineHolding(text, offset).start, lines.map((line) => line + lineEnd).join(''));
}

/** The edits must not overlap. Insertions at one offset keep their order. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = '';
  let from = 0;
  for (const edit of edits.toSorted((a, b) => a.span.start - b.span.start || a.span.end - b.span.end)) {
    result += text.slice(from, edit.span.start) + edit.text;
    from = edit.span.end;
  }
  return result + text.slice(from);
}
