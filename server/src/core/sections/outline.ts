import type { Syntax } from '../syntax';
import type { FileRole } from '../workspace';
import type { PlacedSection } from './section-text';
import type { Section } from './sections';

/** A file as far as its sections: what the readers of teams and citations start from. */
export interface Outline {
  readonly path: string;
  readonly role: FileRole;
  readonly syntax: Syntax;
  readonly sections: readonly Section[];
  /** The same sections as their readers take them, after the text before the first title. */
  readonly placed: readonly PlacedSection[];
}
