import { applyEdits, insert, lineEndAt, type Edit } from '../editing';
import { endOf, readParts, type Group, type Item, type Part } from './parts';

export interface Combined {
  readonly text: string;
  /** How many lines were added, and how many were left out as repeats. */
  readonly added: number;
  readonly repeated: number;
  /** Headings that were left out, since they name a tool's file or have only repeats under them. */
  readonly droppedTitles: readonly string[];
}

const TOOL =
  /\b(?:agents?\.md|(?:claude|gemini)(?:\.md| code| cli)?|(?:github )?copilot|cursor(?:rules)?|windsurf|cline)\b/i;
const WORD_FOR_A_GUIDE = /\b(?:instructions|rules|notes|context|guide(?:lines)?|project|for)\b/gi;
const TITLE_BREAK = /\s[-–—|]\s|:\s/;
/** "Use tabs" or "`npm test`" means what its heading says, so it repeats only under the same one. */
const MIN_LENGTH_TO_STAND_ALONE = 20;
const DEEPEST_HEADING = 6;
const BULLET = /^[-*+](?=\s)/;

/** "CLAUDE.md" and "Shop: Copilot instructions", but not "Copilot review instructions", which says what its text is for. */
const namesAToolsFile = (title: string): boolean =>
  title
    .split(TITLE_BREAK)
    .some((part) => TOOL.test(part) && !/\p{L}/u.test(part.replace(TOOL, '').replace(WORD_FOR_A_GUIDE, '')));

/** The part that a file's one top heading opens, or else the whole file. */
function mainPartOf(root: Part): Part {
  const [first, second] = root.children;
  return first?.level === 1 && !second ? first : root;
}

const itemsUnder = ({ groups, children }: Part): Item[] => [
  ...groups.flatMap(({ intro, items }) => (intro ? [intro, ...items] : items)),
  ...children.flatMap(itemsUnder),
];

const countLines = (items: readonly Item[]) =>
  items.reduce((sum, { text }) => sum + text.split('\n').filter((line) => line.trim()).length, 0);

/** The first guide of a folder that has no AGENTS.md becomes it, under a title that names no other tool. */
export function adopt(guide: string): Combined {
  const root = readParts(guide);
  const { title } = mainPartOf(root);
  const isRenamed = namesAToolsFile(title);
  const text = `${(isRenamed ? guide.replace(title, () => retitled(title)) : guide).trim()}${lineEndAt(guide)}`;
  return { text, added: countLines(itemsUnder(root)), repeated: 0, droppedTitles: isRenamed ? [title] : [] };
}

const retitled = (title: string): string =>
  title
    .split(TITLE_BREAK)
    .filter((part) => !namesAToolsFile(part))
    .join(': ') || 'AGENTS.md';

/** Inserts what a source has and the target lacks. Nothing that the target has is changed. */
export function combine(target: string, source: string, isRule: boolean): Combined {
  const [root, incoming] = [readParts(target), readParts(source)];
  const [main, guide] = [mainPartOf(root), mainPartOf(incoming)];
  const merger = new Merger(target, source, new Set(itemsUnder(root).map(({ key }) => key)));
  const isSameFile =
    guide === incoming || guide.key === main.key || (!isRule && namesAToolsFile(guide.title));

  if (guide !== incoming) merger.mergeGroups(incoming, main);
  if (isSameFile) {
    if (guide.title && guide.key !== main.key) merger.droppedTitles.push(guide.title);
    merger.mergePart(guide, main);
  } else {
    // Two guides to one folder share their sections. A rule's sections are about its own subject.
    const shared = isRule ? [] : guide.children.filter((child) => namesake(child, main));
    merger.mergeChildren(
      [...shared, { ...guide, children: guide.children.filter((child) => !shared.includes(child)) }],
      main,
    );
  }
  const { edits, added, droppedTitles } = merger;
  return {
    text: applyEdits(target, edits),
    added,
    repeated: countLines(itemsUnder(incoming)) - added,
    droppedTitles,
  };
}

const namesake = ({ key }: Part, parent: Part) =>
  key ? parent.children.find((child) => child.key === key) : undefined;

class Merger {
  readonly edits: Edit[] = [];
  readonly droppedTitles: string[] = [];
  added = 0;

  constructor(
    private readonly target: string,
    private readonly source: string,
    private readonly known: ReadonlySet<string>,
  ) {}

  mergePart(part: Part, into: Part): void {
    this.mergeGroups(part, into);
    this.mergeChildren(part.children, into);
  }

  mergeGroups({ groups }: Part, into: Part): void {
    const here = new Set(
      into.groups.flatMap(({ intro, items }) => (intro ? [] : items.map(({ key }) => key))),
    );
    const rest = groups.filter((group) => !this.extendList(group, into));
    this.append(
      into.ownEnd,
      rest.flatMap((group) => this.written(group, here)),
    );
  }

  mergeChildren(children: readonly Part[], into: Part): void {
    const level = into.children[0]?.level ?? Math.max(2, into.level + 1);
    const fresh = children.filter((child) => {
      const same = namesake(child, into);
      if (same) this.mergePart(child, same);
      return !same;
    });
    this.append(
      endOf(into),
      fresh.flatMap((child) => this.section(child, level)),
    );
  }

  /** A group that the target has too, or a list that goes on with one of the target's, adds only its new items. */
  private extendList({ intro, items }: Group, into: Part): boolean {
    const alike = into.groups.filter((group) => group.intro?.key === intro?.key);
    const hasItem = (group: Group, { key }: Item) => group.items.some((item) => item.key === key);
    if (alike.some((group) => items.every((item) => hasItem(group, item)))) return true;
    const lists =
      items[0]?.kind === 'bullet' ? alike.filter((group) => group.items[0]?.kind === 'bullet') : [];
    const list = lists.find((group) => items.some((item) => hasItem(group, item))) ?? lists.at(-1);
    const last = list?.items.at(-1);
    if (!list || !last) return false;
    const bullet = BULLET.exec(last.text)?.[0];
    const fresh = this.count(items.filter((item) => !hasItem(list, item) && !this.isRepeat(item)));
    const lines = fresh.map(({ text }) => `\n${bullet ? text.replace(BULLET, bullet) : text}`);
    this.insert(last.end, lines.join(''));
    return true;
  }

  /** A new section, as paragraphs. None if all that it holds is a repeat. */
  private section({ title, groups, children }: Part, level: number): string[] {
    const body = [
      ...groups.flatMap((group) => this.written(group, new Set())),
      ...children.flatMap((child) => this.section(child, level + 1)),
    ];
    if (body.length || !(groups.length + children.length))
      return [`${'#'.repeat(Math.min(level, DEEPEST_HEADING))} ${title}`, ...body];
    this.droppedTitles.push(title);
    return [];
  }

  /** What is new in a group, as one paragraph or none. `here` is what its place in the target already says. */
  private written({ intro, items }: Group, here: ReadonlySet<string>): string[] {
    const fresh = items.filter(
      (item) => !this.isRepeat(item) && (intro !== undefined || !here.has(item.key)),
    );
    if (!fresh.length && (!intro || this.known.has(intro.key))) return [];
    // A new introduction with nothing after it would introduce whatever comes next.
    const kept = this.count([...(intro ? [intro] : []), ...(fresh.length ? fresh : items)]);
    const all = intro ? [intro, ...items] : items;
    const gapAfter = (item: Item) =>
      this.source.slice(item.end, all[all.indexOf(item) + 1]?.start ?? item.end);
    return [
      kept
        .map((item) => item.text + gapAfter(item))
        .join('')
        .trimEnd(),
    ];
  }

  private isRepeat({ key }: Item): boolean {
    return key.length >= MIN_LENGTH_TO_STAND_ALONE && this.known.has(key);
  }

  private count(items: readonly Item[]): readonly Item[] {
    this.added += countLines(items);
    return items;
  }

  private append(offset: number, paragraphs: readonly string[]): void {
    if (!paragraphs.length) return;
    const text = paragraphs.join('\n\n');
    this.insert(offset, offset ? `\n\n${text}` : `${text}\n\n`);
  }

  private insert(offset: number, text: string): void {
    // Spaces that end the target's line stay with it.
    const end = offset + (offset ? this.target.slice(offset).search(/[^ \t]|$/) : 0);
    this.edits.push(insert(end, text.replace(/\r?\n/g, lineEndAt(this.target))));
  }
}
