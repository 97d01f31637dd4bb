import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Icon } from './buttons';
import { rove } from './roving';

interface MenuProps {
  readonly icon: string;
  readonly label: string;
  /** The label stands beside the icon, and not only in its tooltip. */
  readonly showsLabel?: boolean;
  readonly items: readonly { readonly title: string; readonly onPick: () => void }[];
}

export function Menu({ icon, label, showsLabel, items }: MenuProps) {
  const [isOpen, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const focus = (selector: string) => root.current?.querySelector<HTMLElement>(selector)?.focus();
  const close = () => focus('[aria-haspopup]');
  useLayoutEffect(() => focus('[role=menuitem]'), [isOpen]);

  function onKeyDown(event: KeyboardEvent) {
    rove(event, 'ArrowUp', 'ArrowDown');
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    close();
  }

  return (
    <div class="menu" ref={root}>
      <button
        type="button"
        class="icon-button"
        title={label}
        aria-label={label}
        aria-haspopup="menu"
        aria-expanded={isOpen}
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => (isOpen ? close() : setOpen(true))}
      >
        <Icon name={icon} />
        {showsLabel && label}
      </button>
      {isOpen && (
        <div
          role="menu"
          aria-label={label}
          onKeyDown={onKeyDown}
          onFocusOut={({ currentTarget, relatedTarget }) =>
            setOpen(currentTarget.contains(relatedTarget as Node | null))
          }
        >
          {items.map(({ title, onPick }) => (
            <button
              key={title}
              type="button"
              role="menuitem"
              tabIndex={-1}
              onClick={() => {
                close();
                onPick();
              }}
            >
              {title}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
