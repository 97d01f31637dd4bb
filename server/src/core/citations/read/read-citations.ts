import {
  isLine,
  lastAtOrBefore,
  memoize,
  shift,
  type Block,
  type Inline,
  type Line,
  type Listing,
  type Phrase,
  type Table,
} from '../../syntax';
import type { Outline } from '../../sections/outline';
import type { Section } from '../../sections';
import { NO_SETTING, strongest, type Citation, type Claim, type Setting } from './citation';
import { lazily } from './hedges';
import { readPassage, type Passage, type PassageKind } from './passage';
import { readScript } from './shell';
import { readTree } from './tree';
import { wordSet } from './word-set';

const DEEPEST_LIST = 40;
const SHELLS = wordSet(
  'bash bat cmd console fish nu powershell ps1 pwsh sh shell shell-session shellscript terminal zsh',
);
const PLAIN_TEXT = wordSet('ascii none plain plaintext text tree txt');
const MOST_FOLDERS = 8;

export const isShell = ({ language }: Listing): boolean => SHELLS.has(language);

const readListing = memoize((listing: Listing): readonly Claim[] => {
  const { language } = listing;
  if (language && !SHELLS.has(language) && !PLAIN_TEXT.has(language)) return [];
  const isDrawn = listing.lines.some(({ text }) => /[├└]/.test(text));
  return (isDrawn || !SHELLS.has(language) ? readTree(listing) : undefined) ?? readScript(listing);
});

interface Reading {
  readonly kind: PassageKind;
  readonly length: number;
  readonly passage: Passage;
}

/** The lines of a paragraph are parsed together, so its first phrase lives just as long as the others. */
const readingsOf = memoize<Phrase, Reading[]>(() => []);

function passageOf(inlines: readonly Inline[], kind: PassageKind): Passage {
  const { length } = inlines;
  const readings = inlines[0] ? readingsOf(inlines[0].phrase) : [];
  for (const reading of readings)
    if (reading.kind === kind && reading.length === length) return reading.passage;
  const passage = readPassage(inlines, kind);
  readings.push({ kind, length, passage });
  return passage;
}

const offsetOf = ({ offset }: Inline) => offset;

const narrowings = memoize((outer: Setting) =>
  memoize((inner: Setting): Setting => ({
    folders: [...inner.folders, ...outer.folders].slice(0, MOST_FOLDERS),
    hedge: lazily(() => strongest([outer.hedge(), inner.hedge()])),
  })),
);

/** The same object for as long as both live, so that what was resolved in a setting stays resolved. */
const under = (outer: Setting, inner: Setting): Setting => narrowings(outer)(inner);

/** Every path, command and link that a file cites. Only passages and listings that changed are read again. */
export function readCitations({ syntax: { blocks }, sections }: Outline): Citation[] {
  const reader = new CitationReader();
  let titlesRead = 0;
  for (let index = 0; index < blocks.length; index += 1) {
    const block = blocks[index];
    if (block?.kind === 'table') reader.readTable(block);
    else if (block?.kind === 'code') reader.readCode(readListing(block.listing), block.offset);
    else if (block?.kind === 'line') {
      const section = sections[titlesRead]?.line === block ? sections[titlesRead++] : undefined;
      const mayWrap = !section || section.lead !== undefined;
      const lines = mayWrap ? wrappedLines(block, blocks, index, sections[titlesRead]?.line) : [block];
      index += lines.length - 1;
      if (section) reader.readTitle(section, lines);
      else reader.readLines(block, lines);
    }
  }
  return reader.citations;
}

/** The line at an index, with those that continue it. */
function wrappedLines(first: Line, blocks: readonly Block[], index: number, nextTitle?: Line): Line[] {
  const lines = [first];
  for (;;) {
    const next = blocks[index + lines.length];
    if (!isLine(next) || !next.continues || next === nextTitle) return lines;
    lines.push(next);
  }
}

/** Goes down a file, keeping in mind what a reader would: the titles, the introduction and the bullets above. */
class CitationReader {
  readonly citations: Citation[] = [];
  private readonly settings = new Map<Section | undefined, Setting>();
  private section = NO_SETTING;
  private introduction = NO_SETTING;
  /** Most bullets have nothing under them, so the setting that one makes waits until it is needed. */
  private readonly items: { indent: number; outer: Setting; passage: Passage }[] = [];
  private group = 0;

  private get setting(): Setting {
    const item = this.items.at(-1);
    return item ? under(item.outer, item.passage) : this.introduction;
  }

  readTitle(section: Section, lines: readonly Line[]): void {
    const hasText = section.lead !== undefined;
    const passage = passageOf(lines, hasText ? 'paragraph' : 'title');
    const outer = this.settings.get(section.parent) ?? NO_SETTING;
    this.section = section.namesTheFile || hasText ? outer : under(outer, passage);
    this.settings.set(section, this.section);
    this.startGroup(this.section);
    this.add(passage.claims, section.line.offset, this.section);
  }

  readLines(first: Line, lines: readonly Line[]): void {
    const passage = passageOf(lines, first.marker ? 'item' : 'paragraph');
    while ((this.items.at(-1)?.indent ?? -1) >= first.indent) this.items.pop();
    const isOutsideList = !first.marker && !this.items.length;
    if (isOutsideList) this.startGroup(this.section);
    const { setting } = this;
    this.add(passage.claims, first.offset, setting);
    if (isOutsideList) this.startGroup(under(this.section, passage));
    else if (first.marker && this.items.length < DEEPEST_LIST)
      this.items.push({ indent: first.indent, outer: setting, passage });
  }

  readTable({ header, rows }: Table): void {
    const { setting } = this;
    const columns = header.cells.map((cell) => under(setting, passageOf([cell], 'title')));
    this.group += 1;
    for (const { cells } of rows) {
      const origin = cells[0]?.offset ?? 0;
      for (const claim of passageOf(cells, 'row').claims) {
        const span = shift(claim.span, origin);
        const column = lastAtOrBefore(cells, span.start, offsetOf);
        this.citations.push({ claim, span, setting: columns[column] ?? setting, group: this.group });
      }
    }
    this.group += 1;
  }

  readCode(claims: readonly Claim[], offset: number): void {
    this.group += 1;
    this.add(claims, offset, this.setting);
    this.group += 1;
  }

  private startGroup(introduction: Setting): void {
    this.introduction = introduction;
    this.items.length = 0;
    this.group += 1;
  }

  private add(claims: readonly Claim[], offset: number, setting: Setting): void {
    for (const claim of claims)
      this.citations.push({ claim, span: shift(claim.span, offset), setting, group: this.group });
  }
}
