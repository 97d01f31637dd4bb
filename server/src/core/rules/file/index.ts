/** Rules on input that cannot be used: a broken configuration, or Markdown past a limit. */
import type { Rule } from '../rule';
import { invalidConfig } from './invalid-config';
import { tooComplex } from './too-complex';

export const fileRules: readonly Rule[] = [tooComplex, invalidConfig];
