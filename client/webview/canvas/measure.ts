import type { Measure } from '../../../server/src/drawing/text';

const MAX_REMEMBERED = 50_000;

/** Measures text in the editor's own font. */
export function createMeasure(): Measure | undefined {
  const context = document.createElement('canvas').getContext('2d');
  if (!context) return undefined;
  const { fontFamily } = getComputedStyle(document.body);
  const widths = new Map<string, number>();
  return (text, { size, weight }) => {
    const font = `${weight} ${size}px `;
    let width = widths.get(font + text);
    if (width === undefined) {
      if (widths.size > MAX_REMEMBERED) widths.clear();
      context.font = font + fontFamily;
      widths.set(font + text, (width = context.measureText(text).width));
    }
    return width;
  };
}
