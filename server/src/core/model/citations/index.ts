import type { Span } from '../../syntax';
import type { Outline } from '../outline';

export { readImports, type Import } from './imports';

export interface Citation {
  readonly span: Span;
}

export const readCitations: (outline: Outline) => readonly Citation[] = () => [];
