import { select, type Selection } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent, type ZoomTransform } from 'd3-zoom';
import { centreOf, clamp, type Box, type Point } from '../../../server/src/drawing/geometry';

const SCALES = { least: 0.02, most: 3, mostWhenFitting: 1.15, readable: 0.75, far: 0.58 };
export const MARGIN = 20;

/** Pan and zoom. It moves the scene itself, so that a drag renders nothing. */
export class Viewport {
  private transform = zoomIdentity;
  private frame: Selection<SVGSVGElement, unknown, null, undefined> | undefined;
  private content: Box | undefined;
  private glides = false;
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
    });
    this.frame = select(frame).call(this.behaviour).on('dblclick.zoom', null);
  }

  /** After an edit the view stays as it is, unless the graph has outgrown it or is lost in it. */
  keepUp(content: Box): void {
    const isFirst = !this.content;
    this.content = content;
    if (this.isChosen) return;
    const isLost = this.fitted(content).k > this.transform.k * 1.3;
    if (isFirst || isLost || !this.holds(content, MARGIN / 4)) this.moveTo(this.fitted(content), !isFirst);
  }

  resized(): void {
    if (this.content && !this.isChosen) this.moveTo(this.fitted(this.content), false);
  }

  /** Forgets the reader's view, so that the next content is fitted. */
  reset(): void {
    this.content = undefined;
    this.isChosen = false;
  }

  fit(): void {
    this.isChosen = false;
    if (this.content) this.moveTo(this.fitted(this.content));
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
    const isTooSmall = closely && this.transform.k < SCALES.readable / 2;
    if (isTooSmall || !this.holds(box, 0))
      this.choose(this.centredOn(centreOf(box), isTooSmall ? SCALES.readable : this.transform.k));
  }

  isInLowerHalf({ y }: Point): boolean {
    return this.transform.applyY(y) > this.size.height / 2;
  }

  pointOf({ clientX, clientY }: MouseEvent): Point {
    const [x, y] = this.transform.invert([clientX - this.size.x, clientY - this.size.y]);
    return { x, y };
  }

  private get size(): Box {
    return this.frame?.node()?.getBoundingClientRect() ?? { x: 0, y: 0, width: 0, height: 0 };
  }

  private holds({ x, y, width, height }: Box, margin: number): boolean {
    const [left, top] = this.transform.apply([x, y]);
    const [right, bottom] = this.transform.apply([x + width, y + height]);
    return Math.min(left, top, this.size.width - right, this.size.height - bottom) >= margin;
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
