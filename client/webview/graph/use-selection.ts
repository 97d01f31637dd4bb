import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { boxAround } from '../../../server/src/drawing/geometry';
import type { Layout } from '../../../server/src/drawing/layout';
import type { Place, Preview } from '../../../server/src/protocol/preview';
import { focusCanvas, focusCard } from '../canvas/canvas';
import type { Drawing } from '../canvas/use-drawing';
import { reveal } from '../host';
import { isAtStart, isSame, placeOf, selectionAt, type Cursor, type Selection } from './selection';

/** What is drawn for a selection. Nothing if an edit has taken it away, or has yet to bring it. */
function shapesOf({ cards, arrows }: Layout, selection: Selection | undefined) {
  const card = cards.find(({ name }) => isSame(selection, { kind: 'agent', id: name }));
  const arrow = arrows.find(({ id }) => isSame(selection, { kind: 'arrow', id }));
  const box = arrow ? (arrow.caption ?? boxAround(arrow.middle, { width: 0, height: 0 })) : card?.box;
  return { card, arrow, box };
}

/** Keeps the graph's selection and the editor's cursor together, whichever of them moves. */
export function useSelection(preview: Preview, { layout, viewport }: Drawing, cursor: Cursor | undefined) {
  const [chosen, setChosen] = useState<{ selection: Selection | undefined; isFromCursor: boolean }>();
  /** It is read again for each preview, because a cursor arrives before the preview of the text that it is in. */
  const followed = useRef<Cursor | undefined>(undefined);
  /** Where the cursor has been sent and has yet to arrive, oldest first. */
  const underWay = useRef<Place[]>([]);
  const [awaited, setAwaited] = useState<readonly Selection[]>();

  function select(selection: Selection | undefined, isFromCursor: boolean) {
    setChosen({ selection, isFromCursor });
    const { box } = shapesOf(layout, selection);
    if (box) viewport.show(box, !isFromCursor);
  }

  /** Selects something, and takes the cursor to it or to a given place. */
  function pick(
    selection?: Selection,
    focusEditor = false,
    place: Place | undefined = selection && placeOf(preview, selection),
  ) {
    followed.current = undefined;
    setAwaited(undefined);
    select(selection, false);
    if (place) underWay.current.push(place);
    reveal(place, focusEditor);
  }

  useLayoutEffect(() => {
    const arrived = underWay.current.findIndex((place) => cursor && isAtStart(cursor, place));
    underWay.current = arrived < 0 ? [] : underWay.current.slice(arrived + 1);
    // A cursor on its way to a later pick must not bring back an earlier one.
    followed.current = underWay.current.length > 0 ? undefined : cursor;
  }, [cursor]);
  useLayoutEffect(() => {
    const now = followed.current && selectionAt(preview, followed.current, chosen?.selection);
    if (followed.current && !isSame(now, chosen?.selection)) select(now, true);
  }, [cursor, preview]);
  useLayoutEffect(() => {
    const made = awaited?.find((one) => placeOf(preview, one));
    if (!made) return;
    pick(made);
    // What had the keyboard is often what the edit took away.
    if (!document.hasFocus() || document.activeElement?.closest('form, [role=menu]')) return;
    if (made.kind === 'agent') focusCard(made.id);
    else focusCanvas();
  }, [preview, awaited]);

  const shapes = shapesOf(layout, chosen?.selection);
  return {
    ...shapes,
    selection: shapes.box && chosen?.selection,
    isFromCursor: chosen?.isFromCursor,
    pick,
    /** Picks what an edit has made: the first of these that is drawn. */
    pickWhenDrawn: setAwaited,
  };
}

export type Selector = ReturnType<typeof useSelection>;
