import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../controls/buttons';

/** A path whose folders stand back, and which may break after any of them. */
export function PathName({ path }: { readonly path: string }) {
  const steps = path.split(/(?<=\/)/);
  return (
    <span class="path-name">
      {steps.slice(0, -1).map((step, index) => (
        <span key={index} class="muted">
          {step}
          <wbr />
        </span>
      ))}
      {steps.at(-1)}
    </span>
  );
}

interface BlockProps {
  readonly title: string;
  readonly aside?: ComponentChildren;
  readonly children: ComponentChildren;
}

export const Block = ({ title, aside, children }: BlockProps) => (
  <section class="block" aria-label={title}>
    <header>
      <h3>{title}</h3>
      {aside}
    </header>
    {children}
  </section>
);

/** A list's first items, and the button that shows the rest. One item more takes no more room than the button. */
export function useFirst<Item>(items: readonly Item[], count: number, noun: string) {
  const [showsAll, setShowsAll] = useState(false);
  if (items.length <= count + 1) return { shown: items, toggle: null };
  const toggle = (
    <p class="more">
      <Button look="link" onClick={() => setShowsAll(!showsAll)}>
        {showsAll ? `Show fewer ${noun}` : `Show ${items.length - count} more ${noun}`}
      </Button>
    </p>
  );
  return { shown: showsAll ? items : items.slice(0, count), toggle };
}
