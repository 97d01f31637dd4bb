import { useLayoutEffect, useState } from 'preact/hooks';
import { legendOf, SAMPLE_ARROW, type LegendEntry } from '../../../server/src/drawing/legend';
import { IconButton } from '../controls/buttons';
import { ZOOM_STEP } from './keys';
import { ArrowShape, GuessSign, LookIcon } from './shapes';
import type { Drawing } from './use-drawing';

/** A key to the shapes that are in use, and the zoom. */
export function Footer({ drawing }: { readonly drawing: Drawing }) {
  const { layout, viewport } = drawing;
  return (
    <div class="toolbar canvas-footer">
      <ul class="legend" aria-hidden="true">
        {legendOf([...layout.cards, ...layout.arrows]).map((entry) => (
          <li key={entry.look}>
            <Sample {...entry} />
            {entry.title}
          </li>
        ))}
      </ul>
      <FitButton {...drawing} />
      <IconButton icon="zoom-out" label="Zoom out" onClick={() => viewport.zoomBy(1 / ZOOM_STEP)} />
      <IconButton icon="zoom-in" label="Zoom in" onClick={() => viewport.zoomBy(ZOOM_STEP)} />
    </div>
  );
}

function Sample(entry: LegendEntry) {
  if (entry.kind === 'card') return <LookIcon look={entry.look} />;
  return entry.kind === 'guess' ? (
    <svg class="sample" width="16" height="16">
      <GuessSign at={{ x: 8, y: 8 }} />
    </svg>
  ) : (
    <svg class={`sample ${entry.look}`} width="24" height="16">
      <ArrowShape arrow={{ ...SAMPLE_ARROW, look: entry.look }} />
    </svg>
  );
}

/** It says so when agents are out of view, and leads back from a view that is too small to read. */
function FitButton({ layout: { cards }, viewport }: Drawing) {
  const [hidden, setHidden] = useState(0);
  const [isReadable, setReadable] = useState(true);
  useLayoutEffect(() => {
    const look = () => {
      setHidden(cards.filter(({ box }) => !viewport.holds(box)).length);
      setReadable(viewport.isReadable);
    };
    look();
    return viewport.onMove(look);
  }, [cards]);

  const showsAll = hidden > 0 || isReadable;
  return (
    <IconButton
      icon={showsAll ? 'screen-full' : 'screen-normal'}
      label={hidden > 0 ? `Show all (${hidden} more)` : isReadable ? 'Fit to the panel' : 'Readable size'}
      showsLabel={hidden > 0 || !isReadable}
      onClick={() => viewport.fit(showsAll)}
    />
  );
}
