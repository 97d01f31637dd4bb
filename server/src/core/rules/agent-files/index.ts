/** Rules on the files in which coding tools define agents. */
import type { Rule } from '../rule';
import { invalidAgentFile } from './invalid-agent-file';
import { rosterMismatch } from './roster-mismatch';

export const agentFileRules: readonly Rule[] = [invalidAgentFile, rosterMismatch];
