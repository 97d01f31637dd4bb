import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { focusCard } from '../canvas/canvas';
import { useOverlay } from '../canvas/use-overlay';
import { IconButton } from '../controls/buttons';
import { placeSheet } from './place-sheet';

interface SheetProps {
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Floats over the graph, away from the selection, so that opening it moves nothing. */
export function Sheet({ onClose, children }: SheetProps) {
  const sheet = useOverlay<HTMLElement>(placeSheet);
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
    <section ref={sheet} class="sheet" aria-labelledby="sheet-title" tabIndex={-1}>
      {children}
      <IconButton icon="close" label="Close" onClick={onClose} />
    </section>
  );
}
