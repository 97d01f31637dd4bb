import { textOf, type Model, type Span } from '../../core';
import { printable } from '../terminal';

const WIDTH = 100;
const CONTEXT_BEFORE = 30;
const WIDE =
  /[\p{Emoji_Presentation}\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}\u3000-\u303f\uff01-\uff60]/gu;
const NO_WIDTH = /[\p{M}\p{Cf}]/gu;

/** How many cells of a terminal a text takes. */
const cellsOf = (text: string) => Array.from(text.replace(NO_WIDTH, '').replace(WIDE, '  ')).length;

/** The line where a span starts, cut down to what is around it, and the carets to put under that. */
export function codeFrame({ text, lines }: Model, span: Span): { source: string; carets: string } {
  const line = lines.line(lines.positionOf(span.start).line);
  const start =
    Math.min(span.end, line.end) - line.start > WIDTH
      ? Math.max(line.start, span.start - CONTEXT_BEFORE)
      : line.start;
  const end = Math.min(line.end, start + WIDTH);
  const from = Math.min(span.start, end);
  const before = (start > line.start ? '…' : '') + printable(textOf(text, { start, end: from }));
  const marked = printable(textOf(text, { start: from, end: Math.min(span.end, end) }));
  const after =
    printable(textOf(text, { start: Math.min(span.end, end), end })) + (end < line.end ? '…' : '');
  return {
    source: before + marked + after,
    carets: ' '.repeat(cellsOf(before)) + '^'.repeat(Math.max(1, cellsOf(marked))),
  };
}
