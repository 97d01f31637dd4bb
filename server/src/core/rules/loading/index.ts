import type { Rule } from '../rule';

export const loadingRules: readonly Rule[] = [];
