import { select, type Selection } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent, type ZoomTransform } from 'd3-zoom';
import { READABLE_SCALE } from '../../../server/src/drawing/cards';
import { centreOf, clamp, type Box, type Point } from '../../../server/src/drawing/geometry';
import type { Layout } from '../../../server/src/drawing/layout';

const SCALES = { least: 0.02, most: 3, mostWhenFitting: 1.15, far: 0.58 };
export const MARGIN = 20;

/** Pan and zoom. It moves the scene itself, so that a drag renders nothing. */
export class Viewport {
  private transform = zoomIdentity;
  private frame: Selection<SVGSVGElement, unknown, null, undefined> | undefined;
  private layout: Layout | undefined;
  private readonly listeners = new Set<() => void>();
  private glides = false;
  /** The reader has asked for all of the graph, however small that makes it. */
  private wantsAll = false;
  /** Once the reader has chosen a view, only they change it. */
  private isChosen = false;

  private readonly behaviour = zoom<SVGSVGElement, unknown>()
    .scaleExtent([SCALES.least, SCALES.most])
    .clickDistance(4)
    .filter(
      ({ type, target, button }: MouseEvent) =>
        type === 'wheel' || (!button && !(target as Element).closest('.connectable')),
    );

  attach(frame: SVGSVGElement, scene: SVGGElement): void {
    this.behaviour.on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) => {
      this.transform = transform;
      if (sourceEvent) this.isChosen = true;
      scene.classList.toggle('gliding', this.glides && !sourceEvent);
      scene.classList.toggle('far', transform.k < SCALES.far);
      scene.style.transform = `translate(${transform.x}px, ${transform.y}px) scale(${transform.k})`;
      this.listeners.forEach((listener) => listener());
    });
    this.frame = select(frame).call(this.behaviour).on('dblclick.zoom', null);
  }

  /** Returns the function that stops listening. */
  onMove(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** After an edit the view stays as it is, unless the graph has outgrown it or is lost in it. */
  keepUp(layout: Layout): void {
    const isFirst = !this.layout;
    this.layout = layout;
    if (this.isChosen) return;
    const isLost = this.fitted(layout.bounds).k > this.transform.k * 1.3;
    if (isFirst || isLost || !this.holds(layout.bounds, MARGIN / 4)) this.moveTo(this.usual(), !isFirst);
  }

  resized(): void {
    if (!this.isChosen) this.moveTo(this.usual(), false);
    this.listeners.forEach((listener) => listener());
  }

  /** Forgets the reader's view, so that the next content opens as any does. */
  reset(): void {
    this.layout = undefined;
    this.isChosen = false;
    this.wantsAll = false;
  }

  /** Shows all of the graph, or with `false`, as much from its start as can be read. */
  fit(all = true): void {
    this.isChosen = false;
    this.wantsAll = all;
    this.moveTo(this.usual());
  }

  get isReadable(): boolean {
    return this.transform.k >= READABLE_SCALE;
  }

  zoomBy(factor: number): void {
    const k = clamp(this.transform.k * factor, SCALES.least, SCALES.most);
    const [x, y] = this.transform.invert([this.size.width / 2, this.size.height / 2]);
    this.choose(this.centredOn({ x, y }, k));
  }

  panBy({ x, y }: Point): void {
    this.choose(this.transform.translate(x / this.transform.k, y / this.transform.k));
  }

  /** Brings a box into view if it is not. With `closely`, also zooms in until it can be read. */
  show(box: Box, closely = false): void {
    if (closely && this.transform.k < SCALES.far) this.choose(this.around(box, READABLE_SCALE));
    else if (!this.holds(box)) this.choose(this.around(box, this.transform.k));
  }

  pointOf({ clientX, clientY }: MouseEvent): Point {
    const [x, y] = this.transform.invert([clientX - this.size.x, clientY - this.size.y]);
    return { x, y };
  }

  private get size(): Box {
    return this.frame?.node()?.getBoundingClientRect() ?? { x: 0, y: 0, width: 0, height: 0 };
  }

  /** Whether all of a box is in view. */
  holds({ x, y, width, height }: Box, margin = 0, view = this.transform): boolean {
    const [left, top] = view.apply([x, y]);
    const [right, bottom] = view.apply([x + width, y + height]);
    const { size } = this;
    return Math.min(left, top, size.width - right, size.height - bottom) >= margin;
  }

  /** The view that nobody has panned or zoomed. */
  private usual(): ZoomTransform {
    if (!this.layout) return this.transform;
    const whole = this.fitted(this.layout.bounds);
    return this.wantsAll || whole.k >= READABLE_SCALE ? whole : this.opening(this.layout);
  }

  /** The top of a large graph, or its left end, unless the first sender would be out of view from there. */
  private opening({ bounds, start, direction }: Layout): ZoomTransform {
    const edge = direction === 'down' ? { y: bounds.y } : { x: bounds.x };
    const fromEdge = this.around({ ...start, ...edge }, READABLE_SCALE);
    return this.holds(start, 0, fromEdge) ? fromEdge : this.around(start, READABLE_SCALE);
  }

  /** With a box as near the middle as it can be without showing empty space in place of the graph. */
  private around(box: Box, k: number): ZoomTransform {
    const { size } = this;
    const content = this.layout?.bounds ?? box;
    const centre = (axis: 'x' | 'y', side: 'width' | 'height') => {
      const slack = Math.max(0, (content[side] - (size[side] - 2 * MARGIN) / k) / 2);
      const middle = centreOf(content)[axis];
      return clamp(centreOf(box)[axis], middle - slack, middle + slack);
    };
    return this.centredOn({ x: centre('x', 'width'), y: centre('y', 'height') }, k);
  }

  private fitted(box: Box): ZoomTransform {
    const { width, height } = this.size;
    const k = Math.min((width - 2 * MARGIN) / (box.width || 1), (height - 2 * MARGIN) / (box.height || 1));
    return this.centredOn(centreOf(box), clamp(k, SCALES.least, SCALES.mostWhenFitting));
  }

  private centredOn({ x, y }: Point, k: number): ZoomTransform {
    return zoomIdentity.translate(this.size.width / 2 - x * k, this.size.height / 2 - y * k).scale(k);
  }

  private choose(transform: ZoomTransform): void {
    this.isChosen = true;
    this.moveTo(transform);
  }

  private moveTo(transform: ZoomTransform, glides = true): void {
    this.glides = glides;
    if (this.frame) this.behaviour.transform(this.frame, transform);
  }
}
