/** The rule on simulation blocks. */
import type { Rule } from '../rule';
import { invalidSimulation } from './invalid-simulation';

export const simulationRules: readonly Rule[] = [invalidSimulation];
