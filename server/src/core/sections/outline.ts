import type { Syntax } from '../syntax';
import type { FileRole } from '../workspace';
import type { Section } from './sections';

/** A file as far as its sections: what the readers of teams and citations start from. */
export interface Outline {
  readonly path: string;
  readonly role: FileRole;
  readonly syntax: Syntax;
  readonly sections: readonly Section[];
}
