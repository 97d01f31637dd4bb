import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Direction, Graph } from '../../../server/src/drawing/graph';
import { layOut, type Layout } from '../../../server/src/drawing/layout';
import { createMeasure } from './measure';
import { MARGIN, Viewport } from './viewport';

export interface Drawing {
  readonly layout: Layout;
  readonly viewport: Viewport;
  readonly onResize: (width: number) => void;
}

/** Lays a graph out close to how it last was, and keeps it in view. */
export function useDrawing(graph: Graph, direction: Direction): Drawing {
  const [viewport] = useState(() => new Viewport());
  const [measure] = useState(createMeasure);
  const [width, setWidth] = useState(window.innerWidth);
  const previous = useRef<Layout | undefined>(undefined);
  const layout = useMemo(
    () => layOut(graph, { direction, measure, room: width - 2 * MARGIN, previous: previous.current }),
    [graph, direction, width],
  );
  previous.current = layout;
  useLayoutEffect(() => viewport.reset(), [direction]);
  useLayoutEffect(() => viewport.keepUp(layout.bounds), [layout]);
  useLayoutEffect(() => viewport.resized(), [width]);

  function onResize(newWidth: number) {
    setWidth(newWidth);
    viewport.resized();
  }
  return { layout, viewport, onResize };
}
