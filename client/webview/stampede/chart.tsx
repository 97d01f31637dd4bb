import { area, curveStepAfter } from 'd3-shape';
import { useState } from 'preact/hooks';
import { amount } from '../../../server/src/simulation/figures';
import { asLength } from '../simulation/figures';

interface ChartProps {
  readonly kind: 'load' | 'wait';
  /** What the chart shows, for a screen reader. */
  readonly label: string;
  /** One for each equal span of the run. */
  readonly values: readonly number[];
  readonly seconds: number;
  /** The top of the scale, which a column's charts share. */
  readonly max: number;
  readonly format: (value: number) => string;
  readonly figure: string;
  readonly note: string;
}

const HEIGHT = 100;
/** One recompute beside a stampede of thousands must still show. */
const MIN_HEIGHT = 3;
/** A spike is a pixel or two wide, so the pointer finds the highest value this many pixels to either side. */
const SNAP_PIXELS = 5;

export function Chart({ kind, label, values, seconds, max, format, figure, note }: ChartProps) {
  const [pointed, point] = useState<number>();
  const outline = area<number>()
    .x((_, index) => index)
    .y0(HEIGHT)
    .y1((value) => HEIGHT - (value && Math.max(MIN_HEIGHT, (value / max) * HEIGHT)))
    .curve(curveStepAfter);
  const within = (index: number) => Math.max(0, Math.min(values.length - 1, index));
  const readingAt = (index: number) =>
    `${format(values[index] ?? 0)} at ${amount((index * seconds) / values.length)} s`;

  function onPointerMove({ currentTarget, clientX }: PointerEvent) {
    const { left, width } = (currentTarget as HTMLElement).getBoundingClientRect();
    const under = within(Math.floor(((clientX - left) / width) * values.length));
    const reach = Math.round((SNAP_PIXELS / width) * values.length);
    const near = Array.from({ length: 2 * reach + 1 }, (_, offset) => within(under + offset - reach));
    point(near.reduce((best, index) => ((values[index] ?? 0) > (values[best] ?? 0) ? index : best), under));
  }

  function onKeyDown(event: KeyboardEvent) {
    const by = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
    if (by === undefined) return;
    event.preventDefault();
    point(within((pointed ?? 0) + by));
  }

  return (
    <td class={`chart ${kind}`}>
      <p>
        <strong>{figure}</strong> <span class="note">{note}</span>
      </p>
      <div class="y-axis" aria-hidden="true">
        <span>{format(max)}</span>
        <span>0</span>
      </div>
      <div
        class="plot"
        role="slider"
        tabIndex={0}
        aria-label={label}
        aria-valuemin={0}
        aria-valuemax={values.length - 1}
        aria-valuenow={pointed ?? 0}
        aria-valuetext={readingAt(pointed ?? 0)}
        onPointerMove={onPointerMove}
        onPointerLeave={() => point(undefined)}
        onFocus={() => point(pointed ?? values.indexOf(Math.max(...values)))}
        onBlur={() => point(undefined)}
        onKeyDown={onKeyDown}
      >
        <svg viewBox={`0 0 ${values.length} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
          <path d={outline([...values, 0]) ?? ''} />
        </svg>
        {pointed !== undefined && (
          <span
            class={pointed > values.length / 2 ? 'reading flipped' : 'reading'}
            style={{ left: asLength((pointed + 0.5) / values.length) }}
          >
            <span>{readingAt(pointed)}</span>
          </span>
        )}
      </div>
      <div class="axis" aria-hidden="true">
        {[0, 0.5, 1].map((part) => (
          <span key={part}>{amount(part * seconds)} s</span>
        ))}
      </div>
    </td>
  );
}
