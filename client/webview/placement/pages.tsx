import { useState } from 'preact/hooks';
import { amount } from '../../../server/src/simulation/figures';
import { IconButton } from '../controls/buttons';

/** One page of a list of any length, and the buttons that turn it. */
export function usePage(count: number, size: number, noun: string) {
  const [wanted, setPage] = useState(0);
  const last = Math.max(0, Math.ceil(count / size) - 1);
  const page = Math.min(wanted, last);
  const [start, end] = [page * size, Math.min(count, (page + 1) * size)];
  const pager = last > 0 && (
    <div class="pager">
      <span class="muted">
        {amount(start + 1)}–{amount(end)} of {amount(count)}
      </span>
      <IconButton
        icon="chevron-left"
        label={`Previous ${noun}`}
        disabled={page === 0}
        onClick={() => setPage(page - 1)}
      />
      <IconButton
        icon="chevron-right"
        label={`Next ${noun}`}
        disabled={page === last}
        onClick={() => setPage(page + 1)}
      />
    </div>
  );
  return { start, end, pager };
}
