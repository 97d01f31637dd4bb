import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusCard } from '../canvas/canvas';
import { IconButton } from '../controls/buttons';

interface SheetProps {
  readonly atTop: boolean;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Floats over the graph, away from the selection, so that opening it moves nothing. */
export function Sheet({ atTop, onClose, children }: SheetProps) {
  const sheet = useRef<HTMLElement>(null);
  // Pressing a button here often takes that button away, and the keyboard should not be left with nothing.
  const hadFocus = sheet.current?.contains(document.activeElement) ?? false;
  useLayoutEffect(() => {
    if (hadFocus && document.hasFocus() && document.activeElement === document.body) sheet.current?.focus();
  });
  useLayoutEffect(() => {
    const element = sheet.current;
    return () => {
      if (document.hasFocus() && element?.contains(document.activeElement)) focusCard();
    };
  }, []);
  return (
    <section
      ref={sheet}
      class={`sheet ${atTop ? 'top' : 'bottom'}`}
      aria-labelledby="sheet-title"
      tabIndex={-1}
    >
      {children}
      <IconButton icon="close" label="Close" onClick={onClose} />
    </section>
  );
}
