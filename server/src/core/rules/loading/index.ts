/** Rules on what reaches a coding agent: text that is cut, hidden or garbled, and text that should not reach it. */
import type { Rule } from '../rule';
import { encoding } from './encoding';
import { fileName } from './file-name';
import { hiddenText } from './hidden-text';
import { secret } from './secret';
import { shadowed } from './shadowed';
import { truncated } from './truncated';

export const loadingRules: readonly Rule[] = [truncated, shadowed, fileName, encoding, hiddenText, secret];
