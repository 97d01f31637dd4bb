import type { Invariant } from '../../../server/src/simulation/placement/measures';
import { Icon } from '../controls/buttons';

export interface Figure {
  readonly label: string;
  readonly value: string;
  readonly note: string;
}

export const Figures = ({ figures }: { readonly figures: readonly Figure[] }) => (
  <dl class="figures" aria-live="polite">
    {figures.map(({ label, value, note }) => (
      <div key={label}>
        <dt>{label}</dt>
        <dd class="value">{value}</dd>
        <dd class="note">{note}</dd>
      </div>
    ))}
  </dl>
);

export const Invariants = ({ invariants }: { readonly invariants: readonly Invariant[] }) => (
  <ul class="invariants" aria-label="Invariants" aria-live="polite">
    {invariants.map(({ claim, breach }) => (
      <li key={claim} class={breach ? 'broken' : 'holds'}>
        <Icon name={breach ? 'error' : 'pass'} />
        <span>
          <span class="visually-hidden">{breach ? 'Broken: ' : 'Holds: '}</span>
          {claim}
          {breach && <strong>: {breach}</strong>}
        </span>
      </li>
    ))}
  </ul>
);

export const asLength = (share: number): string => `${(Math.min(1, share || 0) * 100).toFixed(2)}%`;
