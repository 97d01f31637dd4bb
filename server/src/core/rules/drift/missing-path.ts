import { judgePaths, problemsIn } from '../../citations';
import type { Rule } from '../rule';
import { changeTo, didYouMean } from '../change-to';

export const missingPath: Rule = {
  name: 'missing-path',
  severity: 'warning',
  summary: 'A cited file or folder does not exist.',
  why: 'An agent goes looking for it, and may create it afresh in the old place.',
  details:
    'Paths are read in code spans, shell blocks, directory trees and tables, and counted from the folder of the file, those above it ' +
    'and any that is named nearby. It leaves alone what is ignored, generated, in a submodule or outside the repository, and ' +
    'placeholders, examples, plans and negated mentions. A fix is offered only when one path is clearly meant.',
  example: () => ({
    bad: 'Routes are declared in `src/routes.ts`.\n',
    good: 'Routes are declared in `src/http/routes.ts`.\n',
    files: { 'src/http/routes.ts': '' },
  }),
  *check(analysis) {
    for (const { citation, problem } of problemsIn(judgePaths(analysis))) {
      const { span, text, parent } = citation;
      const { expected, replacement } = problem;
      // In a tree, a path from elsewhere would be drawn under the wrong folder.
      const leavesBranch = parent && replacement?.text.slice(0, -1).includes('/');
      yield {
        span,
        subject: text,
        message: `"${parent ? expected : text}" does not exist.${didYouMean(replacement)}`,
        fixes: () => changeTo(span, leavesBranch ? undefined : replacement),
      };
    }
  },
};
