import { FONTS, GUESS_SIGN, stack, type TextLine } from './cards';
import { boxAround, rounded, turnPoint, type Box, type Point, type Size } from './geometry';
import type { Direction } from './graph';
import type { Link } from './links';
import { middleOf, type Route } from './routes';
import { wrapEvenly, type Measure } from './text';

/** The room kept for any label, so that typing in one moves nothing. A third line borrows from the gaps. */
export const LABEL_SLOT: Size = { width: 156, height: 36 };

export type ArrowLook = Link['kind'] | 'loop';

/** As `stroke-dasharray`. With the heads, it tells the arrows apart without colour. */
export const DASHES: Record<ArrowLook, string> = { handoff: 'none', escalation: '6 5', loop: '0.5 4.5' };

/** The lines are centred, and count from the box's corner. */
export interface Caption extends Size {
  readonly lines: readonly TextLine[];
}

export interface Arrow extends Link {
  readonly look: ArrowLook;
  /** SVG path data. An escalation's head is open, and the others are filled. */
  readonly line: string;
  readonly head: string;
  /** Of a fan's arrows, only the first has one. */
  readonly caption: (Caption & Box) | undefined;
  /** Where a badge goes. */
  readonly middle: Point;
  /** Where the sign of a guess goes: just off the sender's card. */
  readonly tail: Point;
}

const PADDING = { x: 4, y: 1 };
const HEAD = { length: 7, halfWidth: 4, gap: 3 };
const SELF_LOOP = { reach: 26, halfHeight: 10 };

export function captionOf(label: string, measure: Measure, most = 3): Caption | undefined {
  const font = FONTS.label;
  const texts = wrapEvenly(label, { width: LABEL_SLOT.width - 2 * PADDING.x, lines: most, font }, measure);
  if (texts.length === 0) return undefined;
  const width = Math.ceil(Math.max(...texts.map((text) => measure(text, font)))) + 2 * PADDING.x;
  const height = texts.length * font.lineHeight + 2 * PADDING.y;
  const lines = stack(
    texts.map((text) => ({ text, font: 'label' })),
    { x: width / 2, y: height / 2 },
  );
  return { width, height, lines };
}

/** The shape of an arrow, before it is turned to the graph's direction. */
interface Course {
  /** The start, then two controls and an end for each Bézier curve. */
  readonly curves: readonly Point[];
  /** Where the head touches the card, and which way it points. */
  readonly tip: Point;
  readonly heading: Point;
  readonly middle: Point;
}

export function courseAlong(route: Route, isBackward: boolean, label: Point | undefined): Course {
  const points = isBackward ? route.toReversed() : [...route];
  const heading = { x: 0, y: isBackward ? -1 : 1 };
  const tip = points.pop() ?? heading;
  points.push(behind(tip, heading, HEAD.length + HEAD.gap));
  const curves = points.flatMap((point, index) => {
    const before = points[index - 1];
    if (!before) return [point];
    const y = (before.y + point.y) / 2;
    return [{ x: before.x, y }, { x: point.x, y }, point];
  });
  return { curves, tip, heading, middle: label ?? middleOf(route) };
}

/** How much room a card's arrow to itself takes beside it. */
export const selfLoopWidth = (label: Size | undefined): number => SELF_LOOP.reach + (label?.width ?? 0);

/** From the middle of a card's side and back. */
export function courseAround(side: Point, label: Size | undefined): Course {
  const heading = { x: -1, y: 0 };
  const [top, bottom] = [side.y - SELF_LOOP.halfHeight, side.y + SELF_LOOP.halfHeight];
  const tip = { x: side.x, y: bottom };
  const far = side.x + SELF_LOOP.reach + 4;
  const curves = [
    { x: side.x, y: top },
    { x: far, y: top },
    { x: far, y: bottom },
  ];
  return {
    curves: [...curves, behind(tip, heading, HEAD.length + HEAD.gap)],
    tip,
    heading,
    middle: { x: side.x + SELF_LOOP.reach + (label?.width ?? 0) / 2, y: side.y },
  };
}

export function arrowOf(
  link: Link & Pick<Arrow, 'look'>,
  { curves, tip, heading, middle }: Course,
  caption: Caption | undefined,
  direction: Direction,
): Arrow {
  const written = (point: Point) => {
    const { x, y } = turnPoint(point, direction);
    return `${rounded(x)},${rounded(y)}`;
  };
  const point = behind(tip, heading, HEAD.gap);
  const base = behind(point, heading, HEAD.length);
  const wing = (by: number) => written({ x: base.x + heading.y * by, y: base.y + heading.x * by });
  const [start, ...rest] = curves.map(written);
  const centre = turnPoint(middle, direction);
  const origin = curves[0] ?? tip;
  const outwards = { x: Math.abs(heading.x), y: heading.y };
  return {
    ...link,
    line: `M${start ?? ''}C${rest.join(' ')}`,
    head: `M${wing(-HEAD.halfWidth)}L${written(point)} ${wing(HEAD.halfWidth)}Z`,
    caption: caption && { ...caption, ...boxAround(centre, caption) },
    middle: centre,
    tail: turnPoint(behind(origin, outwards, -GUESS_SIGN.radius), direction),
  };
}

const behind = ({ x, y }: Point, heading: Point, distance: number): Point => ({
  x: x - heading.x * distance,
  y: y - heading.y * distance,
});
