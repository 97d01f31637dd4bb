/** Moves the focus among the buttons of a tab list or a menu, and gives the one that it moved to. */
export function rove(event: KeyboardEvent, back: string, forward: string): HTMLElement | undefined {
  const items = [...(event.currentTarget as HTMLElement).querySelectorAll('button')];
  const now = items.findIndex((item) => item === event.target);
  const next = { [back]: now - 1, [forward]: (now + 1) % items.length, Home: 0, End: -1 }[event.key];
  if (next === undefined) return undefined;
  event.preventDefault();
  items.at(next)?.focus();
  return items.at(next);
}
