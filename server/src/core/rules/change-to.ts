import type { Replacement } from '../citations';
import { replace, type Fix } from '../editing';
import type { Span } from '../syntax';

/** The sentence that follows a message, with its space. */
export const didYouMean = (replacement: Replacement | undefined): string =>
  replacement ? ` Did you mean "${replacement.text}"?` : '';

export function changeTo(span: Span, replacement: Replacement | undefined): Fix[] {
  if (!replacement) return [];
  const { text, isCertain } = replacement;
  return [
    { title: `Change to "${text}"`, safety: isCertain ? 'suggested' : 'guess', edits: [replace(span, text)] },
  ];
}
