import {
  isLine,
  memoize,
  shift,
  type Block,
  type Inline,
  type Line,
  type Listing,
  type Phrase,
  type Table,
} from '../../syntax';
import type { Outline } from '../outline';
import type { Section } from '../sections';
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

/** The lines of a paragraph are parsed together, so its first phrase lives just as long as the others. */
const readingsOf = memoize<Phrase, Map<string, Passage>>(() => new Map());

function passageOf(inlines: readonly Inline[], kind: PassageKind): Passage {
  const readings = inlines[0] ? readingsOf(inlines[0].phrase) : new Map<string, Passage>();
  const key = inlines.length === 1 ? kind : `${kind} ${inlines.length}`;
  let passage = readings.get(key);
  if (!passage) readings.set(key, (passage = readPassage(inlines, kind)));
  return passage;
}

const narrowings = memoize((outer: Setting) =>
  memoize((inner: Setting): Setting => ({
    folders: [...inner.folders, ...outer.folders].slice(0, MOST_FOLDERS),
    hedge: lazily(() => strongest([outer.hedge(), inner.hedge()])),
  })),
);

/** The same object for as long as both live, so that what was resolved in a setting stays resolved. */
const under = (outer: Setting, inner: Setting): Setting => narrowings(outer)(inner);

/** Every path, command and link that a file cites. Only passages and listings that changed are read again. */
export function readCitations({ syntax, sections }: Outline): Citation[] {
  const reader = new CitationReader();
  const titled = new Map<Block, Section>(sections.map((section) => [section.line, section]));
  const { blocks } = syntax;
  const wrapsAt = (index: number) => {
    const block = blocks[index];
    return isLine(block) && block.continues && !titled.has(block);
  };
  let end = 0;
  for (const [index, block] of blocks.entries()) {
    if (index < end) continue;
    end = index + 1;
    if (block.kind === 'table') reader.readTable(block);
    else if (block.kind === 'code') reader.readCode(readListing(block.listing), block.offset);
    else if (block.kind === 'line') {
      const section = titled.get(block);
      const mayWrap = !section || section.lead !== undefined;
      while (mayWrap && wrapsAt(end)) end += 1;
      const lines = blocks.slice(index, end).filter(isLine);
      if (section) reader.readTitle(section, lines);
      else reader.readLines(block, lines);
    }
  }
  return reader.citations;
}

/** Goes down a file, keeping in mind what a reader would: the titles, the introduction and the bullets above. */
class CitationReader {
  readonly citations: Citation[] = [];
  private readonly settings = new Map<Section | undefined, Setting>();
  private section = NO_SETTING;
  private introduction = NO_SETTING;
  private items: { indent: number; setting: Setting }[] = [];
  private group = 0;

  private get setting(): Setting {
    return this.items.at(-1)?.setting ?? this.introduction;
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
    this.add(passage.claims, first.offset, this.setting);
    if (isOutsideList) this.startGroup(under(this.section, passage));
    else if (first.marker && this.items.length < DEEPEST_LIST)
      this.items.push({ indent: first.indent, setting: under(this.setting, passage) });
  }

  readTable({ header, rows }: Table): void {
    const { setting } = this;
    const columns = header.cells.map((cell) => under(setting, passageOf([cell], 'title')));
    this.group += 1;
    for (const { cells } of rows) {
      const origin = cells[0]?.offset ?? 0;
      for (const claim of passageOf(cells, 'row').claims) {
        const column = cells.findLastIndex((cell) => cell.offset <= origin + claim.span.start);
        this.add([claim], origin, columns[column] ?? setting);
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
    this.items = [];
    this.group += 1;
  }

  private add(claims: readonly Claim[], offset: number, setting: Setting): void {
    for (const claim of claims)
      this.citations.push({ claim, span: shift(claim.span, offset), setting, group: this.group });
  }
}
