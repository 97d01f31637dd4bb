/** Rules on a file's sections: missing, empty, repeated, unfinished or swallowed by markup. */
import type { Rule } from '../rule';
import { duplicateSection } from './duplicate-section';
import { emptySection } from './empty-section';
import { missingSection } from './missing-section';
import { placeholder } from './placeholder';
import { unclosedComment } from './unclosed-comment';
import { unclosedFence } from './unclosed-fence';
import { workflowGap } from './workflow-gap';

export const sectionRules: readonly Rule[] = [
  missingSection,
  emptySection,
  duplicateSection,
  placeholder,
  unclosedFence,
  unclosedComment,
  workflowGap,
];
