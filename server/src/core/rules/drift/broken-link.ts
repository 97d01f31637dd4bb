import type { Analysis } from '../../analysis';
import { replace, type Fix } from '../../editing';
import { citationsOfKind, writeLinkTarget, type Citation, type LinkClaim } from '../../citations/read';
import {
  lostAnchorIn,
  lostTargetOf,
  namesAHeading,
  syntaxOfLinked,
  targetOfLink,
  viewpointOf,
} from '../../citations/resolve';
import type { Report, Rule } from '../rule';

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
    for (const link of citationsOfKind(analysis.citations, 'link')) {
      const report = lostFile(analysis, link) ?? lostAnchor(analysis, link);
      if (report) yield report;
    }
  },
};

function lostFile({ workspace, path }: Analysis, link: Citation<LinkClaim>): Report | undefined {
  const lost = lostTargetOf(viewpointOf(workspace, path), link);
  if (!lost) return undefined;
  const { claim } = link;
  const { replacement } = lost;
  const problem = `The ${claim.isImport ? 'import' : 'link'} leads to "${claim.path}", which does not exist.`;
  const text = replacement && writeLinkTarget(claim, replacement.text);
  return reportOn(link, problem, text, replacement?.isCertain ? 'suggested' : 'guess');
}

function lostAnchor(analysis: Analysis, link: Citation<LinkClaim>): Report | undefined {
  const { claim } = link;
  const target = claim.fragment
    ? targetOfLink(viewpointOf(analysis.workspace, analysis.path), link)
    : undefined;
  if (target === undefined || !namesAHeading(target, claim.fragment)) return undefined;
  const syntax = syntaxOfLinked(analysis.workspace, target, analysis.project);
  const lost = syntax && lostAnchorIn(syntax, claim.fragment);
  if (!lost) return undefined;
  const text = lost.replacement && `${claim.text.split('#', 1)[0] ?? ''}#${lost.replacement}`;
  return reportOn(
    link,
    `There is no heading for "#${claim.fragment}" in ${claim.path || 'this file'}.`,
    text,
    'guess',
  );
}

const reportOn = (
  { span, claim }: Citation,
  problem: string,
  text: string | undefined,
  safety: Fix['safety'],
): Report => ({
  span,
  subject: claim.text,
  message: text ? `${problem} Did you mean "${text}"?` : problem,
  fixes: () => (text ? [{ title: `Change to "${text}"`, safety, edits: [replace(span, text)] }] : []),
});
