import { describeFate, judgeLinks, problemsIn, writeLinkTarget } from '../../citations';
import { changeTo, didYouMean } from '../change-to';
import { folderFixesOf } from '../follow-folder';
import type { Rule } from '../rule';

export const brokenLink: Rule = {
  name: 'broken-link',
  severity: 'warning',
  summary: 'A relative link, an anchor or an `@path` import has no target.',
  why: 'The agent goes on without the instructions that the link was to bring in.',
  details:
    'A link counts from the folder of the file or from any above it. Anchors are checked in Markdown files, by their letters and ' +
    'digits alone. It leaves alone URLs, routes of a site, `@name` and `@scope/package`, and targets that are ignored, ' +
    'in a submodule or outside the repository.',
  example: () => ({
    bad: 'Follow the [release steps](docs/release.md).\n',
    good: 'Follow the [release steps](docs/releases.md).\n',
    files: { 'docs/releases.md': '' },
  }),
  *check(analysis) {
    const folderFixes = folderFixesOf(analysis);
    for (const { citation, problem } of problemsIn(judgeLinks(analysis))) {
      const { span, text, path, fragment, isImport } = citation;
      const { fate } = problem;
      const lacksFile = problem.lacks === 'file';
      const write = (part: string) =>
        lacksFile ? writeLinkTarget(citation, part) : `${text.split('#', 1).join()}#${part}`;
      const replacement = problem.replacement && {
        ...problem.replacement,
        text: write(problem.replacement.text),
      };
      const message = lacksFile
        ? `The ${isImport ? 'import' : 'link'} leads to "${path}", which ${fate ? describeFate(fate) : 'does not exist'}.`
        : `There is no heading for "#${fragment}" in ${path || 'this file'}.`;
      yield {
        span,
        subject: text,
        message: fate?.to === undefined ? message + didYouMean(replacement) : message,
        fixes: () => [...changeTo(span, replacement), ...folderFixes(fate)],
      };
    }
  },
};
