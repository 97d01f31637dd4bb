import { area, curveStepAfter } from 'd3-shape';

interface ChartProps {
  readonly kind: 'load' | 'wait';
  readonly values: readonly number[];
  /** The top of the scale, which a column's charts share. */
  readonly most: number;
  readonly figure: string;
  readonly note: string;
}

const HEIGHT = 100;
/** One recompute beside a stampede of thousands must still show. */
const LOWEST = 3;

export function Chart({ kind, values, most, figure, note }: ChartProps) {
  const outline = area<number>()
    .x((_, index) => index)
    .y0(HEIGHT)
    .y1((value) => HEIGHT - (value && Math.max(LOWEST, (value / most) * HEIGHT)))
    .curve(curveStepAfter);
  return (
    <td class={`chart ${kind}`}>
      <p>
        <strong>{figure}</strong> <span class="note">{note}</span>
      </p>
      <svg viewBox={`0 0 ${values.length} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        <path d={outline([...values, 0]) ?? ''} />
      </svg>
    </td>
  );
}
