import { useRef, useState } from 'preact/hooks';
import type { Card } from '../../../server/src/drawing/cards';
import type { Point } from '../../../server/src/drawing/geometry';
import type { Drawing } from './use-drawing';

export interface Connection {
  readonly from: Card;
  readonly pointer: Point;
  readonly to: Card | undefined;
}

const isOn = ({ x, y }: Point, { box }: Card) =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

/** Dragging a line from one card to another. A press that never leaves its card is a click. */
export function useConnecting({ layout, viewport }: Drawing) {
  const [connection, setConnection] = useState<Connection>();
  const press = useRef<'none' | 'held' | 'dragged'>('none');

  function connectionAt(from: Card, event: PointerEvent): Connection {
    const pointer = viewport.pointOf(event);
    return { from, pointer, to: layout.cards.find((card) => card.name !== from.name && isOn(pointer, card)) };
  }

  function cancel() {
    if (press.current === 'held') press.current = 'none';
    setConnection(undefined);
  }

  const handlersFor = (card: Card, onDrop: (name: string) => unknown) => ({
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      press.current = 'held';
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      if (press.current === 'none' || !(event.currentTarget as Element).hasPointerCapture(event.pointerId))
        return;
      const now = connectionAt(card, event);
      const isStarting = press.current === 'held' && !isOn(now.pointer, card);
      if (isStarting) press.current = 'dragged';
      setConnection((old) => (isStarting || old ? now : undefined));
    },
    onPointerUp(event: PointerEvent) {
      const { to } = connectionAt(card, event);
      if (connection && to) onDrop(to.name);
      cancel();
    },
    onPointerCancel: cancel,
  });

  /** The browser follows a drag with a click on the card where it began. */
  const wasDragged = () => press.current === 'dragged';
  return { connection, handlersFor, cancel, wasDragged };
}
