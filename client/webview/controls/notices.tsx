import type { ComponentChildren } from 'preact';
import { Icon } from './buttons';

interface NoticeProps {
  readonly icon: string;
  readonly children?: ComponentChildren;
}

/** A line across the top of a view. */
export const Banner = ({ icon, children }: NoticeProps) => (
  <p class="banner" role="status">
    <Icon name={icon} />
    <span>{children}</span>
  </p>
);

/** Stands in for a view that has nothing to draw. */
export const Placeholder = ({ icon, title, children }: NoticeProps & { readonly title: string }) => (
  <section class="placeholder">
    <Icon name={icon} />
    <h2>{title}</h2>
    {children}
  </section>
);
