import type { Rule } from '../rule';
import { unknownAgent } from './unknown-agent';

export const teamRules: readonly Rule[] = [unknownAgent];
