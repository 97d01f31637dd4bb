import { oneLine } from './graph';

export interface Font {
  readonly size: number;
  readonly weight: number;
  readonly lineHeight: number;
}

/** The width of a text in pixels. */
export type Measure = (text: string, font: Font) => number;

/** In ems, for Arial and fonts like it. The first row that matches counts. */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/\p{M}/u, 0],
  [/[ijlftI .,:;'!|/()[\]]/, 0.29],
  [/[r"*-]/, 0.36],
  [/[mwMW@%]/, 0.88],
  [/[\p{Lu}&]/u, 0.72],
  [/\p{Extended_Pictographic}/u, 1.25],
  [/[\u1100-\u11ff\u2190-\u{10ffff}]/u, 1],
];
const USUAL_WIDTH = 0.56;
const BOLD_WIDENING = 1.08;

/** For where there is no browser to ask. */
export const estimateWidth: Measure = (text, { size, weight }) => {
  let ems = 0;
  for (const character of text) ems += WIDTHS.find(([kind]) => kind.test(character))?.[1] ?? USUAL_WIDTH;
  return ems * size * (weight > 400 ? BOLD_WIDENING : 1);
};

export interface Room {
  readonly width: number;
  readonly lines: number;
  readonly font: Font;
}

/** More than any line holds, so that a huge text costs no more than a long one. */
const MAX_CHARACTERS_IN_A_LINE = 150;
const AFTER_SPACE = /(?<= )/;
const INSIDE_WORD = /(?<=[-_/.])|(?<=\p{Ll})(?=\p{Lu})/u;
const BEFORE_CHARACTER = /(?<!\u200d)(?![\p{M}\u200d])/u;
const LOOSE_END = /[\s,;:]+$/;

/** Breaks a text into lines that fit. If there are too many, it ends with an ellipsis after a whole word. */
export function wrap(text: string, { width, lines: most, font }: Room, measure: Measure): string[] {
  if (most < 1) return [];
  const fits = (line: string) => measure(line.trimEnd(), font) <= width;
  const splitIfLong = (at: RegExp) => (piece: string) => (fits(piece) ? [piece] : piece.split(at));
  const pieces = [oneLine(text.slice(0, most * MAX_CHARACTERS_IN_A_LINE)).trim()]
    .flatMap(splitIfLong(AFTER_SPACE))
    .flatMap(splitIfLong(INSIDE_WORD))
    .flatMap(splitIfLong(BEFORE_CHARACTER));

  const lines: string[] = [];
  let line: string[] = [];
  const cutShort = () => `${line.join('').replace(LOOSE_END, '')}…`;
  for (const piece of pieces) {
    if (fits(line.join('') + piece)) {
      line.push(piece);
    } else if (lines.length + 1 < most) {
      lines.push(line.join('').trimEnd());
      line = [piece];
    } else {
      while (line.length > 1 && !fits(cutShort())) line.pop();
      return [...lines, cutShort()];
    }
  }
  return line.join('') ? [...lines, line.join('')] : lines;
}

const NARROWINGS = [0.6, 0.75, 0.9];

/** The same words on as many lines, but with no short last one under a long first one. */
export function wrapEvenly(text: string, room: Room, measure: Measure): string[] {
  const lines = wrap(text, room, measure);
  for (const share of lines.length > 1 ? NARROWINGS : []) {
    const narrower = wrap(text, { ...room, width: room.width * share, lines: lines.length }, measure);
    if (narrower.join(' ') === lines.join(' ')) return narrower;
  }
  return lines;
}
