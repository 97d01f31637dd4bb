import { contains, markAround, shift, spanIn, type Inline, type Mark, type Span } from '../../syntax';
import type { Claim, LazyHedge, LinkClaim, Setting } from './citation';
import { CITED, hedgeAbove, hedgeAround, lazily } from './hedges';
import { importsIn } from './imports';
import { readLinkTarget } from './link-target';
import { claimPath, folderNamedBy, isSingleWord, readPathText } from './path-text';
import { readCommandLine } from './shell';

/** What the lines of one paragraph or list item, or the cells of one row, say. */
export interface Passage extends Setting {
  readonly claims: readonly Claim[];
}

export type PassageKind = 'paragraph' | 'item' | 'row' | 'title';

const MOST_FOLDERS = 6;
const FIRST_WORD = /^[^\s,:]+/;
const WORD_WITH_SLASH = /[^\s(),:]+/g;
const BEFORE_A_LEAD = /^[^\p{L}\p{N}]*$/u;
const LONGEST_LEAD_IN = 8;
/** A name is only a label when the file's real path follows it in brackets. */
const OWN_PATH = /^ ?\((?:\w+:? )?[\w.-]+(?:\/[\w.-]+)+\.\w+\)/;
/** `docs/User Guide.md`, as against `scripts/run.sh notes.md` and `cat docs/guide.md`. */
const NAME_WITH_SPACES = /^[^ ]+\/[^ .]+(?: [^ .]+)* [^ ]+(?:\.\w+|\/)$/;

export function readPassage(inlines: readonly Inline[], kind: PassageKind): Passage {
  const separator = kind === 'row' ? ' | ' : ' ';
  const prose = inlines.map(proseOf).join(separator);
  const folders = [...new Set(inlines.flatMap((inline) => foldersIn(inline, kind)))].slice(0, MOST_FOLDERS);
  const origin = inlines[0]?.offset ?? 0;
  const claims: Claim[] = [];
  let start = 0;
  for (const [index, inline] of inlines.entries()) {
    const from = start;
    const surroundings: Surroundings = {
      folders,
      mayLead: kind === 'row' || (kind !== 'paragraph' && index === 0),
      hedgeAt: (span) =>
        lazily(() =>
          markAround(inline.phrase, 'deleted', span.start)
            ? 'negated'
            : hedgeAround(prose, shift(span, from)),
        ),
      place: ({ start, end }) => shift(spanIn(inline, start, end), -origin),
    };
    for (const claim of textClaims(inline, surroundings)) claims.push(claim);
    for (const claim of linkClaims(inline, inline.offset - origin, surroundings)) claims.push(claim);
    start += inline.phrase.text.length + separator.length;
  }
  return { claims, folders, hedge: lazily(() => hedgeAbove(prose)) };
}

interface Surroundings {
  readonly folders: readonly string[];
  readonly mayLead: boolean;
  /** Both take a span of the phrase's text. */
  readonly hedgeAt: (span: Span) => LazyHedge;
  readonly place: (span: Span) => Span;
}

const codeIn = ({ phrase }: Inline): Mark[] => phrase.marks.filter((mark) => mark.kind === 'code');

function proseOf(inline: Inline): string {
  const { text } = inline.phrase;
  let prose = '';
  for (const { start, end } of codeIn(inline))
    prose += text.slice(prose.length, start) + CITED.repeat(end - start);
  return prose + text.slice(prose.length);
}

function foldersIn(inline: Inline, kind: PassageKind): string[] {
  const written = codeIn(inline).map(({ start, end }) => inline.phrase.text.slice(start, end));
  const words = kind === 'paragraph' ? [] : (proseOf(inline).match(WORD_WITH_SLASH) ?? []);
  const bare = words.filter((word) => (kind === 'title' ? word.includes('/') : /\w\/$/.test(word)));
  return [...written, ...bare].flatMap((text) => folderNamedBy(text) ?? []);
}

function* textClaims(inline: Inline, surroundings: Surroundings): Generator<Claim> {
  const { phrase } = inline;
  const { folders, mayLead, hedgeAt, place } = surroundings;
  const links = phrase.marks.filter((mark) => mark.kind === 'link');
  const code = codeIn(inline);
  for (const span of [...(mayLead ? bareLead(inline) : []), ...code]) {
    if (links.some((link) => contains(link, span))) continue;
    const text = phrase.text.slice(span.start, span.end);
    const read = !text.includes(' ') || NAME_WITH_SPACES.test(text) ? readPathText(text) : undefined;
    if (read ? isSingleWord(read) : !text.includes(' ')) continue;
    const hedge = hedgeAt(span);
    const own = folderNamedBy(text);
    const nearby = folders.filter((folder) => folder !== own);
    if (read) {
      const isLead = mayLead && leads(phrase.text, span);
      const claim = claimPath(read, span.start, { role: isLead ? 'lead' : 'mention', hedge, nearby });
      yield { ...claim, span: place(claim.span) };
      continue;
    }
    for (const claim of readCommandLine(text, span.start, hedge, nearby)) {
      const opening = claim.kind === 'manager' && claim.opening && { opening: place(claim.opening) };
      yield { ...claim, ...opening, span: place(claim.span) };
    }
  }
}

const leads = (text: string, { start, end }: Span): boolean =>
  start < LONGEST_LEAD_IN && BEFORE_A_LEAD.test(text.slice(0, start)) && !OWN_PATH.test(text.slice(end));

/** A path without backticks counts where it opens an item or a cell, and its spelling leaves no doubt. */
function bareLead({ phrase }: Inline): Span[] {
  const word = FIRST_WORD.exec(phrase.text)?.[0] ?? '';
  const isCode = phrase.marks.some((mark) => mark.kind === 'code' && mark.start < word.length);
  const read = word.includes('/') && !isCode ? readPathText(word) : undefined;
  return read && read.form !== 'plain' && !/^[A-Z]/.test(word) ? [{ start: 0, end: word.length }] : [];
}

function* linkClaims(
  { phrase }: Inline,
  offset: number,
  { hedgeAt, place }: Surroundings,
): Generator<LinkClaim> {
  for (const mark of phrase.marks) {
    const read = mark.target && readLinkTarget(mark.target.url);
    if (!mark.target || !read) continue;
    const repeatsPath = phrase.text.slice(mark.start, mark.end) === read.path.replace(/^\.\//, '');
    yield {
      kind: 'link',
      ...read,
      text: mark.target.url,
      span: shift(mark.target.span, offset),
      hedge: hedgeAt(mark),
      nearby: [],
      isImport: false,
      label: repeatsPath ? place(mark) : undefined,
    };
  }
  for (const { path, span } of importsIn(phrase)) {
    if (!/[./]/.test(path) || !readPathText(path)) continue;
    const text = phrase.text.slice(span.start, span.end);
    yield {
      kind: 'link',
      text,
      path,
      fragment: '',
      span: place(span),
      hedge: hedgeAt(span),
      nearby: [],
      isImport: true,
    };
  }
}
