import { replace } from '../../editing';
import { missingPaths, viewpointOf } from '../../citations/resolve';
import type { Rule } from '../rule';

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
  *check({ workspace, path, citations }) {
    for (const { citation, expected, replacement } of missingPaths(viewpointOf(workspace, path), citations)) {
      const { claim, span } = citation;
      const name = claim.parent ? expected : claim.text;
      // In a tree, a path from elsewhere would be drawn under the wrong folder.
      const fix =
        claim.parent && replacement?.text.replace(/\/$/, '').includes('/') ? undefined : replacement;
      yield {
        span,
        subject: claim.text,
        message: `"${name}" does not exist.${replacement ? ` Did you mean "${replacement.text}"?` : ''}`,
        fixes: () =>
          fix
            ? [
                {
                  title: `Change to "${fix.text}"`,
                  safety: fix.isCertain ? 'suggested' : 'guess',
                  edits: [replace(span, fix.text)],
                },
              ]
            : [],
      };
    }
  },
};
