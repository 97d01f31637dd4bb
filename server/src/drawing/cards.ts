import { rounded, type Box, type Point, type Size } from './geometry';
import { ANYONE, titleOf, type GraphNode } from './graph';
import { wrap, type Font, type Measure } from './text';

/** An agent's card has one size whatever it says, so typing in a name or a duty moves nothing. */
export const CARD: Size = { width: 212, height: 48 };
export const sizeOfCard = (name: string): Size => (name === ANYONE ? { ...CARD, width: 128 } : CARD);
/** A roster with no handoffs has room to say more. */
export const LARGE_CARD: Size = { width: 272, height: 84 };

export const FONTS = {
  name: { size: 13, weight: 600, lineHeight: 16 },
  headline: { size: 18, weight: 600, lineHeight: 20 },
  note: { size: 11, weight: 400, lineHeight: 14 },
  label: { size: 12, weight: 400, lineHeight: 14 },
} as const satisfies Record<string, Font>;

export type Look = GraphNode['kind'] | 'unknown';

/** Strokes on a grid of 16 by 16. */
export const ICONS: Record<Look, string> = {
  agent:
    'M4.5 4.5h7a2.5 2.5 0 0 1 2.5 2.5v4.5a2.5 2.5 0 0 1-2.5 2.5h-7a2.5 2.5 0 0 1-2.5-2.5v-4.5a2.5 2.5 0 0 1 2.5-2.5zM8 4.5v-3M5.75 8.25v1.75M10.25 8.25v1.75',
  orchestrator: 'M6 1.5h4v4h-4zM1 10.5h4v4h-4zM11 10.5h4v4h-4zM8 5.5v2.5M3 10.5v-2.5h10v2.5',
  human: 'M8 2a3 3 0 0 0 0 6a3 3 0 0 0 0-6zM2.5 14.5c0-2.8 2.4-4 5.5-4s5.5 1.2 5.5 4',
  anyone: 'M8 2.5v11M3.2 5.25l9.6 5.5M12.8 5.25l-9.6 5.5',
  unknown: 'M5 5.5a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.1-1.5 2.4M8 13.3v.2',
};

/** What a card says under the name when the file gives no duties. */
export const ROLES: Record<Look, string> = {
  agent: '',
  orchestrator: 'Orchestrator',
  human: 'Person',
  anyone: '',
  unknown: 'Not on the roster',
};

export interface TextLine extends Point {
  readonly text: string;
  readonly font: keyof typeof FONTS;
}

/** An agent as drawn. The icon and the lines count from the box's corner, and a line's `y` is its baseline. */
export interface Card {
  readonly name: string;
  readonly look: Look;
  readonly box: Box;
  readonly radius: number;
  readonly icon: Point;
  readonly lines: readonly TextLine[];
  /** The name alone and larger, for when the graph is too far away to read the lines. */
  readonly headline: readonly TextLine[];
}

const ICON = { left: 13, size: 16 };
const TEXT = { left: 38, right: 9, margin: 8 };

export const lookOf = (node: GraphNode): Look => (node.unknown ? 'unknown' : node.kind);

export function cardOf(node: GraphNode, box: Box, measure: Measure): Card {
  const look = lookOf(node);
  const isRound = look === 'human' || look === 'anyone';
  const width = box.width - TEXT.left - TEXT.right;
  const linesOf = (whole: string, font: TextLine['font'], lines: number) =>
    wrap(whole, { width, lines, font: FONTS[font] }, measure).map((text) => ({ text, font }));
  const name = linesOf(titleOf(node.name), 'name', 2);
  const spare = box.height - 2 * TEXT.margin - name.length * FONTS.name.lineHeight;
  const role = ROLES[look] === node.name ? '' : ROLES[look];
  const duties = node.duties?.length ? node.duties : role;
  const note = linesOf(duties, 'note', Math.floor(spare / FONTS.note.lineHeight));
  const start = { x: TEXT.left, y: box.height / 2 };
  return {
    name: node.name,
    look,
    box,
    radius: isRound ? CARD.height / 2 : 6,
    icon: { x: ICON.left, y: (box.height - ICON.size) / 2 },
    lines: stack([...name, ...note], start),
    headline: stack(linesOf(titleOf(node.name), 'headline', 2), start),
  };
}

/** Sets lines one under another, centred on a height. */
export function stack(texts: readonly Omit<TextLine, 'x' | 'y'>[], { x, y }: Point): TextLine[] {
  let top = y - texts.reduce((sum, { font }) => sum + FONTS[font].lineHeight, 0) / 2;
  return texts.map((line) => {
    const { size, lineHeight } = FONTS[line.font];
    top += lineHeight;
    return { ...line, x, y: rounded(top - lineHeight / 2 + size * 0.35) };
  });
}
