import type { Card } from '../../../server/src/drawing/cards';
import { centreOf, type Point } from '../../../server/src/drawing/geometry';
import type { Viewport } from './viewport';

export const HEADINGS: Readonly<Partial<Record<string, Point>>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

export const ZOOM_STEP = 1.3;
const PAN_STEP = 60;

/** The next card in its own row or column if there is one, and otherwise the nearest that way. */
export function neighbourOf(card: Card, heading: Point, cards: readonly Card[]): Card | undefined {
  const from = centreOf(card.box);
  const reachable = cards.flatMap((other) => {
    const to = centreOf(other.box);
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const ahead = dx * heading.x + dy * heading.y;
    const aside = Math.abs(dx * heading.y + dy * heading.x);
    // Up and down take the very next row, and left and right keep to the row, so every card can be reached.
    return ahead < 1 ? [] : { other, cost: heading.y ? ahead * 1e4 + aside : aside * 1e4 + ahead };
  });
  return reachable.sort((a, b) => a.cost - b.cost)[0]?.other;
}

/** Pans or zooms, and says whether the key was one of those that do. */
export function steer({ key, shiftKey }: KeyboardEvent, viewport: Viewport): boolean {
  const heading = HEADINGS[key];
  if (heading && shiftKey) viewport.panBy({ x: -heading.x * PAN_STEP, y: -heading.y * PAN_STEP });
  else if (key === '+' || key === '=') viewport.zoomBy(ZOOM_STEP);
  else if (key === '-') viewport.zoomBy(1 / ZOOM_STEP);
  else if (key === '0') viewport.fit();
  else return false;
  return true;
}

/** Keys with these held down are the editor's. */
export const isShortcut = ({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  ctrlKey || metaKey || altKey;
