import GithubSlugger from 'github-slugger';
import { isLine, memoize, type Phrase, type Syntax } from '../../syntax';
import { nameOf, relativePath, resolvePath, type Source, type Workspace } from '../../workspace';
import { extensionOf, hasSourceExtension, hedgeOf, isPlaceholder, type Cited, type LinkClaim } from '../read';
import type { Outline } from '../../sections/outline';
import { nearestName, nearestPath, type Replacement } from './nearest';
import { namesLike, stemOf } from './siblings';
import { perCitation, type Viewpoint } from './viewpoint';

const MARKDOWN = /\.(?:md|markdown)$/i;
const EXPLICIT_ANCHOR = /\b(?:id|name)=["']([^"'\n]{1,200})["']|\{:? ?#([^\s{}]{1,200}) ?\}/g;
/** Lines, the top of the page, and what a site generator makes of code. */
const NOT_A_HEADING = /^(?:L\d|top$|readme$|user-content-)|[.:=/]/;
/** Paths on GitHub that a link reaches by climbing out of a file's page. */
const FORGE_PAGE = /\.\.\/(?:issues|pulls?|wiki|releases|actions|discussions|labels|security|compare)\b/;

/** Any folder may have one, so the one above does not stand in for a folder's own. */
const OWN_PAGE = /^(?:\.\/)?README\.md$/;

const basesFor = (viewpoint: Viewpoint, path: string) =>
  OWN_PAGE.test(path) ? [viewpoint.folder, viewpoint.realFolder] : viewpoint.folders;

export const targetOfLink = perCitation<LinkClaim, string | undefined>((viewpoint, { claim: { path } }) =>
  path ? viewpoint.existing(path, basesFor(viewpoint, path))[0] : viewpoint.file,
);

/** Nothing if the link has a target, or may have one that we cannot see. */
export const lostTargetOf = perCitation<LinkClaim, { replacement?: Replacement } | undefined>(
  (viewpoint, cited) => {
    const { path, isImport } = cited.claim;
    if (targetOfLink(viewpoint, cited) !== undefined || !isAsserted(cited)) return undefined;
    const expected = resolvePath(path.startsWith('/') ? '' : viewpoint.folder, path);
    const candidates = viewpoint.candidates(path, basesFor(viewpoint, path));
    if (expected === undefined || candidates.some((one) => viewpoint.mayBeAbsent(one))) return undefined;
    if (isPageOfSite(viewpoint, expected)) return undefined;
    // `@scope/name.js` is a package, and `/guide/intro.md` counts from the root of a site.
    const startsNowhere = viewpoint.nearestExisting(expected) === '' && expected.includes('/');
    if (path.startsWith('/') && (startsNowhere || viewpoint.endingWith(path).length)) return undefined;
    if (isImport && !MARKDOWN.test(path) && !path.startsWith('.') && (startsNowhere || !path.includes('/')))
      return undefined;
    if (isImport && viewpoint.endingWith(path).length) return undefined;

    const replacement = nearestPath(viewpoint, path, expected);
    const found = replacement && viewpoint.existing(replacement.text, viewpoint.folders)[0];
    const isAsWritten =
      !replacement ||
      !found ||
      path.startsWith('/') ||
      resolvePath(viewpoint.folder, replacement.text) === found;
    return {
      replacement: isAsWritten
        ? replacement
        : { ...replacement, text: relativePath(viewpoint.folder, found) },
    };
  },
);

function isAsserted(cited: Cited<LinkClaim>): boolean {
  const { path, isImport } = cited.claim;
  const hedge = hedgeOf(cited);
  // Nobody links to a file in order to say that it is gone, or to show what a name could be.
  const isHedged = isImport ? hedge !== undefined : hedge === 'planned' || hedge === 'optional';
  if (isHedged || isPlaceholder(path) || FORGE_PAGE.test(path)) return false;
  return isImport
    ? hasSourceExtension(path)
    : path.startsWith('/')
      ? extensionOf(path) !== ''
      : /[./]/.test(path);
}

/** A link to `guide` or `guide.html` for the page that a site makes of `guide.md`. */
function isPageOfSite({ workspace }: Viewpoint, path: string): boolean {
  const page = nameOf(path).replace(/\.html$/, '');
  return namesLike(workspace, path).some((name) => /\.mdx?$/.test(name) && stemOf(name) === page);
}

const keptFor = memoize<Source, { syntax?: Syntax }>(() => ({}));

/** A linked file's syntax, kept while its text is. Its model would be built again at each edit of a file above it. */
export function syntaxOfLinked(
  workspace: Workspace,
  path: string,
  project: { model(path: string): Outline | undefined },
): Syntax | undefined {
  const source = workspace.read(path);
  return source && (keptFor(source).syntax ??= project.model(path)?.syntax);
}

/** Each anchor of a Markdown file, with its offset. */
const anchorsOf = memoize((syntax: Syntax): ReadonlyMap<string, number> => {
  const slugger = new GithubSlugger();
  const anchors = new Map<string, number>();
  for (const block of syntax.blocks)
    if (isLine(block) && block.heading) anchors.set(slugger.slug(block.phrase.text), block.span.start);
  for (const { index, 1: attribute, 2: braced } of syntax.text.matchAll(EXPLICIT_ANCHOR))
    anchors.set((attribute ?? braced ?? '').toLowerCase(), index);
  return anchors;
});

/** Renderers differ over punctuation and emoji, so an anchor is wrong only if its letters are. */
const lettersOf = (anchor: string) => anchor.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

const lettersOfPhrase = memoize(({ text }: Phrase) => lettersOf(text));

/** Nearly every anchor is among these, which cost a keystroke far less than all the anchors do. */
const lettersOfHeadings = memoize(({ blocks }: Syntax) => {
  const letters = new Set<string>();
  for (const block of blocks) if (isLine(block) && block.heading) letters.add(lettersOfPhrase(block.phrase));
  return letters;
});

const anchorsByLetters = memoize(
  (syntax: Syntax) => new Map([...anchorsOf(syntax)].map(([anchor, offset]) => [lettersOf(anchor), offset])),
);

export const offsetOfAnchor = (syntax: Syntax, fragment: string): number | undefined =>
  anchorsOf(syntax).get(fragment.toLowerCase()) ?? anchorsByLetters(syntax).get(lettersOf(fragment));

export const namesAHeading = (target: string, fragment: string): boolean =>
  fragment !== '' && MARKDOWN.test(target) && !NOT_A_HEADING.test(fragment) && !isPlaceholder(fragment);

/** Nothing if the anchor is there, or if the file was not read well enough to tell. */
export function lostAnchorIn(syntax: Syntax, fragment: string): { replacement?: string } | undefined {
  if (lettersOfHeadings(syntax).has(lettersOf(fragment))) return undefined;
  const anchors = anchorsOf(syntax);
  if (!anchors.size || syntax.refusals.length || offsetOfAnchor(syntax, fragment) !== undefined)
    return undefined;
  return { replacement: nearestName(fragment, [...anchors.keys()]) };
}
