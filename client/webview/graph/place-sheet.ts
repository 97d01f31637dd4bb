const CORNERS = ['bottom-right', 'top-right', 'bottom-left', 'top-left'];
const GAP = 10;
const MIN_HEIGHT = 72;

/** What it costs to cover a pixel of each thing. The selection outweighs all the rest. */
const WEIGHTS = [
  ['.card.selected .body, .captions .selected .caption, .grip', 1e6],
  ['.card:not(.dimmed) .body', 20],
  ['.captions .arrow:not(.dimmed) .caption', 5],
  ['.card.dimmed .body', 1],
] as const;

const overlapOf = (a: DOMRect, b: DOMRect) =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

/** Puts the sheet in the corner where it hides least, and makes it lower if it would still reach the selection. */
export function placeSheet(sheet: HTMLElement, stage: HTMLElement): void {
  const groups = WEIGHTS.map(([selector, weight]) => ({
    weight,
    boxes: Array.from(stage.querySelectorAll(selector), (shape) => shape.getBoundingClientRect()),
  }));
  const selected = groups[0]?.boxes ?? [];
  const { scrollTop } = sheet;

  /** Gives what that costs. */
  function moveTo(corner: string): number {
    sheet.dataset.corner = corner;
    sheet.style.removeProperty('--room');
    const whole = sheet.getBoundingClientRect();
    const rooms = selected
      .filter((box) => overlapOf(box, whole))
      .map(({ top, bottom }) => (corner.startsWith('top') ? top - whole.top : whole.bottom - bottom) - GAP);
    if (rooms.length) sheet.style.setProperty('--room', `${Math.max(MIN_HEIGHT, Math.min(...rooms))}px`);
    const shown = sheet.getBoundingClientRect();
    const hidden = groups.flatMap(({ boxes, weight }) => boxes.map((box) => weight * overlapOf(box, shown)));
    const cutOff = WEIGHTS[1][1] * whole.width * (whole.height - shown.height);
    return hidden.reduce((sum, cost) => sum + cost, cutOff);
  }

  // It stays where it is unless another corner is much better, so that it does not hop about during a pan.
  const present = sheet.dataset.corner;
  const costs = CORNERS.map(
    (corner) => moveTo(corner) * (corner === present ? 0.5 : 1) + Number(corner !== present),
  );
  moveTo(CORNERS[costs.indexOf(Math.min(...costs))] ?? '');
  sheet.scrollTop = scrollTop;
}
