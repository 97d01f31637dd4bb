import { memoize, phraseOfText, type Listing, type Phrase } from '../syntax';

/** One line of YAML or TOML. Offsets count from the code block's own. */
export interface Setting {
  readonly phrase: Phrase;
  readonly offset: number;
  readonly key: string;
  /** Where the value starts in the phrase, past any quote or bracket. */
  readonly value: number;
}

/** An agent in YAML or TOML, with the lines under it. */
export interface Configured {
  readonly name: string;
  readonly offset: number;
  readonly start: number;
  readonly end: number;
  readonly settings: readonly Setting[];
}

type Text = Listing['lines'][number];

const OPENS_A_YAML_ROSTER = /^ *(?:(?:sub_?)?agents|roles|team):\s*$/i;
const TOML_TABLE = /^\[\[?(?:agents?|roles?)(?:\.([\w-]+))?\]/d;
const SETTING = /^[\s-]*(\w[\w-]*)\s*[:=][\s"'[]*/;
const YAML_KEY_OR_ITEM = /^\s*(?:- +)?["']?([^:#"'\s][^:#"']{0,60})["']?(?::|$)/d;
const NAME_KEY = /^(?:name|id|agent)$/i;
const VALUE = /^[^"'#\]]*/;
const IS_BLANK = /^\s*(?:#|$)/;

const indentOf = ({ text }: Text) => text.length - text.trimStart().length;

export const valueOf = ({ phrase, value }: Setting): string =>
  VALUE.exec(phrase.text.slice(value))?.[0].trim() ?? '';

function settingOf(line: Text): Setting[] {
  const text = line.text.trim();
  const [lead, key] = SETTING.exec(text) ?? [];
  if (!lead || !key) return [];
  return [{ phrase: phraseOfText(text), offset: line.offset + indentOf(line), key, value: lead.length }];
}

/** `title` finds the name in the first line. Without one there, the name is that of a `name` setting. */
function configured([first, ...rest]: readonly Text[], title: RegExp): Configured[] {
  if (!first) return [];
  const settings = [first, ...rest].flatMap(settingOf);
  const isARecord = SETTING.test(first.text) && first.text.trimStart().startsWith('-') && rest.length > 0;
  const titled = isARecord ? undefined : title.exec(first.text);
  const stated = settings.find(({ key }) => NAME_KEY.test(key));
  const last = rest.at(-1) ?? first;
  const place = { start: first.offset, end: last.offset + last.text.length, settings };
  if (titled?.[1] && !NAME_KEY.test(titled[1]))
    return [{ ...place, name: titled[1].trim(), offset: first.offset + (titled.indices?.[1]?.[0] ?? 0) }];
  return stated ? [{ ...place, name: valueOf(stated), offset: stated.offset + stated.value }] : [];
}

/** Cuts lines into runs, each from a line that opens one. */
function runsOf(lines: readonly Text[], opens: (line: Text) => boolean): Text[][] {
  const runs: Text[][] = [];
  for (const line of lines) {
    if (opens(line)) runs.push([]);
    runs.at(-1)?.push(line);
  }
  return runs;
}

function inYaml(lines: readonly Text[]): Configured[] {
  const opening = lines.findIndex(({ text }) => OPENS_A_YAML_ROSTER.test(text));
  const [key, first, ...rest] = opening < 0 ? [] : lines.slice(opening);
  if (!key || !first) return [];
  const isInside = (line: Text) => indentOf(line) > indentOf(key) || line.text.trimStart().startsWith('- ');
  const below = [first, ...rest];
  const end = below.findIndex((line) => !isInside(line));
  return runsOf(end < 0 ? below : below.slice(0, end), (line) => indentOf(line) <= indentOf(first)).flatMap(
    (run) => configured(run, YAML_KEY_OR_ITEM),
  );
}

const inToml = (lines: readonly Text[]): Configured[] =>
  runsOf(lines, ({ text }) => text.startsWith('['))
    .filter(([first]) => TOML_TABLE.test(first?.text ?? ''))
    .flatMap((run) => configured(run, TOML_TABLE));

/** The agents under an `agents` key. It is read by the line, since such blocks are often sketches that do not parse. */
export const configuredIn = memoize(({ language, lines }: Listing): Configured[] => {
  const read = language === 'toml' ? inToml : language === 'yaml' || language === 'yml' ? inYaml : undefined;
  return read?.(lines.filter(({ text }) => !IS_BLANK.test(text))) ?? [];
});
