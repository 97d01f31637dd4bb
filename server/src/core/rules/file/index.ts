import type { Rule } from '../rule';
import { invalidConfig } from './invalid-config';
import { tooComplex } from './too-complex';

export const fileRules: readonly Rule[] = [tooComplex, invalidConfig];
