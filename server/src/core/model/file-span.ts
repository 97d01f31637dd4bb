import { at, lineAt, type Span } from '../syntax';
import type { Outline } from './outline';

/** Where a finding about a whole file stands: on its first line of text. */
export function fileSpanOf({ syntax: { text, blocks, body } }: Outline): Span {
  const [first] = blocks;
  return first ? lineAt(text, first.span.start) : at(body.start);
}
