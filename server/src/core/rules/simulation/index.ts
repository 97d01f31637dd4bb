import type { Rule } from '../rule';

export const simulationRules: readonly Rule[] = [];
