import type { Direction } from './graph';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const ORIGIN: Point = { x: 0, y: 0 };

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The point is its top left corner. */
export interface Box extends Point, Size {}

/**
 * Placing and routing always flow downwards. A graph that flows to the right is their mirror image in the
 * diagonal, and these two convert either way.
 */
export const turnPoint = ({ x, y }: Point, direction: Direction): Point =>
  direction === 'down' ? { x, y } : { x: y, y: x };

export const turnSize = ({ width, height }: Size, direction: Direction): Size =>
  direction === 'down' ? { width, height } : { width: height, height: width };

export const boxAround = ({ x, y }: Point, { width, height }: Size): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

export const centreOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

export function boundsOf(boxes: readonly Box[]): Box {
  if (boxes.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  const least = (edge: (box: Box) => number) =>
    boxes.reduce((min, box) => Math.min(min, edge(box)), Infinity);
  const x = least((box) => box.x);
  const y = least((box) => box.y);
  return {
    x,
    y,
    width: -least((box) => -box.x - box.width) - x,
    height: -least((box) => -box.y - box.height) - y,
  };
}

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

export const rounded = (value: number): number => Math.round(value * 10) / 10;
