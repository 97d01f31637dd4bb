import type { ArrowLook } from '../../../server/src/drawing/arrows';
import type { Look } from '../../../server/src/drawing/cards';
import { IconButton } from '../controls/buttons';
import { ZOOM_STEP } from './keys';
import { ArrowShape, LookIcon } from './shapes';
import type { Drawing } from './use-drawing';

export const ARROW_TITLES: Record<ArrowLook, string> = {
  handoff: 'Handoff',
  escalation: 'Escalation',
  loop: 'Loop',
};

const CARD_TITLES: readonly (readonly [Look, string])[] = [
  ['orchestrator', 'Orchestrator'],
  ['agent', 'Agent'],
  ['human', 'Person'],
];

const SAMPLE = { line: 'M1,8H17', head: 'M17,4.5L23,8 17,11.5Z' };

/** A key to the shapes that are in use, and the zoom. */
export function Footer({ drawing: { layout, viewport } }: { readonly drawing: Drawing }) {
  const looks = new Set<string>([...layout.cards, ...layout.arrows].map(({ look }) => look));
  return (
    <div class="toolbar canvas-footer">
      <ul class="legend" aria-hidden="true">
        {(Object.keys(ARROW_TITLES) as ArrowLook[])
          .filter((look) => looks.has(look))
          .map((look) => (
            <li key={look}>
              <svg class={`sample ${look}`} width="24" height="16">
                <ArrowShape arrow={{ ...SAMPLE, look }} />
              </svg>
              {ARROW_TITLES[look]}
            </li>
          ))}
        {CARD_TITLES.filter(([look]) => looks.has(look)).map(([look, title]) => (
          <li key={look}>
            <LookIcon look={look} />
            {title}
          </li>
        ))}
      </ul>
      <IconButton icon="zoom-out" label="Zoom out" onClick={() => viewport.zoomBy(1 / ZOOM_STEP)} />
      <IconButton icon="zoom-in" label="Zoom in" onClick={() => viewport.zoomBy(ZOOM_STEP)} />
      <IconButton icon="screen-full" label="Fit to the panel" onClick={() => viewport.fit()} />
    </div>
  );
}
