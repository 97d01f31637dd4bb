import type { Rule } from '../rule';

export const driftRules: readonly Rule[] = [];
