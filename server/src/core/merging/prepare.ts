import { readImports } from '../citations';
import { applyEdits, remove, removeLines, replace, type Edit } from '../editing';
import { readScopedRule } from '../loading/scoped-rules';
import { readOutline } from '../sections';
import { inlinesIn, isCode, lineAt, overlaps, shift, textOf, type Span } from '../syntax';
import { folderOf, nameOf, relativePath, resolvePath, type Source, type Workspace } from '../workspace';
import type { MergeSource } from './sources';

export interface Destination {
  readonly workspace: Workspace;
  /** The AGENTS.md. */
  readonly target: string;
  /** The files whose text it will hold. */
  readonly merged: readonly string[];
}

const ABSOLUTE = /^(?:[a-z][\w+.-]*:|[/~#])/i;
/** Cursor writes a link from the repository's root as `[name](mdc:src/name.ts)`. */
const CURSOR_LINK = /^mdc:/;
const PATH_AND_REST = /^([^#?]*)(.*)$/s;
const OPENS_WITH_A_TITLE = /^\s*#\s/;
const RULE_ENDING = /(?:\.instructions)?\.mdc?$/;
const PARAGRAPH = /(?:^[ \t]*\S.*(?:\r?\n|$))+(?:\r?\n)*/gm;
const POINTS_TO_THE_TARGET =
  /^[\p{L}*: ]{0,30}\b(?:read|see|follow|refer to|consult) [^/\n]{0,40}(?:(?<!\.)\.\/)?AGENTS\.md/iu;
const SECOND_THOUGHT = /[.!;]\s+\S|\n\s*(?:[-*+#]|\d+\.)\s|:$/;
const MAX_TITLE_LENGTH = 60;

/** A source's text as it should read in AGENTS.md: with no front matter, and with links that lead where they did. */
export function prepare({ path, isRule }: MergeSource, source: Source, destination: Destination): string {
  const { bodyStart, fields } = isRule ? readScopedRule(source) : { bodyStart: 0, fields: undefined };
  const body = relinked(source.text.slice(bodyStart), path, destination);
  if (!isRule) return body;
  const description = fields?.get('description')?.join(', ') ?? '';
  const comment = description ? `\n\n<!-- ${description.replaceAll('-->', '→')} -->` : '';
  if (OPENS_WITH_A_TITLE.test(body)) return body.trimStart().replace(/^.*/, (title) => title + comment);
  if (description && description.length <= MAX_TITLE_LENGTH) return `# ${description}\n\n${body}`;
  const words = nameOf(path).replace(RULE_ENDING, '').replace(/[-_]+/g, ' ');
  return `# ${words.charAt(0).toUpperCase()}${words.slice(1)}${comment}\n\n${body}`;
}

/** Takes out each paragraph that is one sentence such as "Read AGENTS.md first.", which AGENTS.md cannot say of itself. */
export function withoutPointers(text: string): { text: string; pointers: string[] } {
  const listings = readOutline(text).syntax.blocks.filter(isCode);
  const found = [...text.matchAll(PARAGRAPH)]
    .map(({ 0: paragraph, index }) => ({ paragraph, span: { start: index, end: index + paragraph.length } }))
    .filter(({ paragraph, span }) => {
      const isPointer = POINTS_TO_THE_TARGET.test(paragraph) && !SECOND_THOUGHT.test(paragraph.trim());
      return isPointer && !listings.some((listing) => overlaps(listing.span, span));
    });
  return {
    text: applyEdits(
      text,
      found.map(({ span }) => remove(span)),
    ),
    pointers: found.map(({ paragraph }) => paragraph.trim()),
  };
}

/** A line that only imports one of the merged files goes, since the text that it brought is now beside it. */
export function relinked(text: string, path: string, destination: Destination): string {
  const { syntax } = readOutline(text);
  const imports = readImports(syntax).map(({ span }) => span);
  const links = inlinesIn(syntax.blocks).flatMap(({ phrase, offset }) =>
    phrase.marks.flatMap(({ target }) => (target ? shift(target.span, offset) : [])),
  );
  const isNeedless = (span: Span) => {
    const file = resolvePath(folderOf(path), textOf(text, span));
    const isAlone = textOf(text, lineAt(text, span.start)).trim() === `@${textOf(text, span)}`;
    return isAlone && [destination.target, ...destination.merged].some((one) => one === file);
  };
  // A link that wraps onto a second line is a mark of both.
  const spans = new Map([...links, ...imports].map((span) => [span.start, span]));
  const edits = [...spans.values()].map((span): Edit =>
    isNeedless(span)
      ? removeLines(text, span)
      : replace(span, rebased(textOf(text, span), path, destination)),
  );
  return applyEdits(text, edits);
}

/** What leads nowhere from its own file stays as it is: it is often written from the root. */
function rebased(url: string, path: string, { workspace, target, merged }: Destination): string {
  const [, written = '', rest = ''] = PATH_AND_REST.exec(url.replace(CURSOR_LINK, '')) ?? [];
  if (!written || ABSOLUTE.test(written)) return url;
  const isFromRoot = CURSOR_LINK.test(url);
  const file = resolvePath(isFromRoot ? '' : folderOf(path), written);
  if (file === undefined) return url;
  if (merged.includes(file)) return nameOf(target) + rest;
  const exists = [file, file.replaceAll('%20', ' '), file.replaceAll('\\ ', ' ')].some((one) =>
    workspace.kindOf(one),
  );
  if (!isFromRoot && (!exists || folderOf(path) === folderOf(target))) return url;
  return relativePath(folderOf(target), file) + (written.endsWith('/') ? '/' : '') + rest;
}
