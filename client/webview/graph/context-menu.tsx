import { Fragment } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Point } from '../../../server/src/drawing/geometry';
import { moveInto, useOverlay } from '../canvas/use-overlay';
import { rove } from '../controls/roving';
import { commandFor, type Command } from './commands';

interface ContextMenuProps {
  readonly commands: readonly Command[];
  /** In the window. */
  readonly at: Point;
  readonly onClose: () => void;
}

export function ContextMenu({ commands, at, onClose }: ContextMenuProps) {
  const menu = useOverlay<HTMLDivElement>((overlay, stage) => moveInto(stage, overlay, at));
  const [opener] = useState(document.activeElement as HTMLElement | null);
  useLayoutEffect(() => menu.current?.querySelector('button')?.focus(), [at]);

  function choose(command?: Command) {
    opener?.focus({ preventScroll: true });
    onClose();
    command?.run();
  }

  function onKeyDown(event: KeyboardEvent) {
    if (rove(event, 'ArrowUp', 'ArrowDown') ?? event.key === 'Enter') return;
    const command = commandFor(commands, event.key);
    if (!command && event.key !== 'Escape') return;
    event.preventDefault();
    choose(command);
  }

  return (
    <div
      ref={menu}
      class="context-menu"
      role="menu"
      aria-label="Edit"
      tabIndex={-1}
      onKeyDown={onKeyDown}
      onFocusOut={({ currentTarget, relatedTarget }) =>
        currentTarget.contains(relatedTarget as Node | null) || onClose()
      }
    >
      {commands.map((command, index) => (
        <Fragment key={command.title}>
          {index > 0 && commands[index - 1]?.group !== command.group && <hr />}
          <button
            type="button"
            role="menuitem"
            tabIndex={-1}
            aria-keyshortcuts={command.keys[0]}
            onMouseMove={({ currentTarget }) => currentTarget.focus()}
            onClick={() => choose(command)}
          >
            {command.title}
            <kbd aria-hidden="true">{command.keys[0]}</kbd>
          </button>
        </Fragment>
      ))}
    </div>
  );
}
