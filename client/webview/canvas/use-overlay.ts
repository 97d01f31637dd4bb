import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp, type Point } from '../../../server/src/drawing/geometry';

const MARGIN = 6;

/** A ref for something that floats in the stage. `place` runs after each render, pan, zoom and resize. */
export function useOverlay<Overlay extends HTMLElement>(
  place: (overlay: Overlay, stage: HTMLElement) => void,
) {
  const ref = useRef<Overlay>(null);
  useLayoutEffect(() => {
    const overlay = ref.current;
    const stage = overlay?.closest<HTMLElement>('.stage');
    const scene = stage?.querySelector('.scene');
    if (!overlay || !stage || !scene) return undefined;
    const update = () => place(overlay, stage);
    const [moves, resizes] = [new MutationObserver(update), new ResizeObserver(update)];
    moves.observe(scene, { attributeFilter: ['style'] });
    resizes.observe(stage);
    scene.addEventListener('transitionend', update);
    update();
    return () => {
      moves.disconnect();
      resizes.disconnect();
      scene.removeEventListener('transitionend', update);
    };
  });
  return ref;
}

/** Where a point of the drawing is in the window. */
export const inWindow = (stage: HTMLElement, { x, y }: Point): Point =>
  new DOMPoint(x, y).matrixTransform(stage.querySelector<SVGGElement>('.scene')?.getScreenCTM() ?? undefined);

/** Puts an overlay's corner at a point of the window, or as near as keeps all of it in the stage. */
export function moveInto(stage: HTMLElement, overlay: HTMLElement, { x, y }: Point): void {
  const { left, top, width, height } = stage.getBoundingClientRect();
  const within = (offset: number, spare: number) =>
    `${clamp(offset, MARGIN, Math.max(MARGIN, spare - MARGIN))}px`;
  overlay.style.left = within(x - left, width - overlay.offsetWidth);
  overlay.style.top = within(y - top, height - overlay.offsetHeight);
}
