import type { ComponentChildren } from 'preact';

/** A codicon, by name. It is decoration: whatever it stands beside says the same in words. */
export const Icon = ({ name }: { readonly name: string }) => (
  <span class={`codicon codicon-${name}`} aria-hidden="true" />
);

interface ButtonProps {
  readonly look?: 'primary' | 'secondary' | 'link';
  readonly icon?: string;
  readonly title?: string;
  readonly disabled?: boolean;
  /** With none, it submits its form. */
  readonly onClick?: () => void;
  readonly children: ComponentChildren;
}

export const Button = ({ look = 'secondary', icon, children, ...rest }: ButtonProps) => (
  <button type={rest.onClick ? 'button' : 'submit'} class={`button ${look}`} {...rest}>
    {icon && <Icon name={icon} />}
    <span>{children}</span>
  </button>
);

interface IconButtonProps {
  readonly icon: string;
  readonly label: string;
  /** The label stands beside the icon, and the tooltip may then say more. */
  readonly showsLabel?: boolean;
  readonly title?: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

/** A disabled one stays in the tab order, so that the focus is not lost when a press disables it. */
export const IconButton = ({
  icon,
  label,
  showsLabel,
  title = label,
  pressed,
  disabled,
  onClick,
}: IconButtonProps) => (
  <button
    type="button"
    class="icon-button"
    title={title}
    aria-label={label}
    aria-pressed={pressed}
    aria-disabled={disabled}
    onClick={() => disabled || onClick()}
  >
    <Icon name={icon} />
    {showsLabel && label}
  </button>
);
