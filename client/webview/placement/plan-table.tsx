import { useMemo } from 'preact/hooks';
import { amount } from '../../../server/src/simulation/figures';
import {
  migrationReader,
  plannedKeys,
  type Migration,
} from '../../../server/src/simulation/shards/migration';
import { Button } from '../controls/buttons';
import { NodeName } from './node-name';
import { usePage } from './pages';
import type { Cluster } from './use-cluster';
import type { Snapshot } from './use-snapshot';

/** One button a row leads through a migration's states, so that the focus stays on it. */
const NEXT = { planned: 'Mark failed', failed: 'Roll back', 'rolled back': 'Retry' };

export function PlanTable({ cluster, snapshot }: { readonly cluster: Cluster; readonly snapshot: Snapshot }) {
  const { before, planned, step } = snapshot;
  const keys = useMemo(() => plannedKeys(snapshot), [snapshot]);
  const { start, end, pager } = usePage(keys.length, 8, 'migrations');
  const migrations = before
    ? Array.from(keys.subarray(start, end), migrationReader(before, planned, step))
    : [];

  function advance({ tenant, status }: Migration) {
    const listed = (tenants: readonly string[] = [], isIn: boolean) => [
      ...tenants.filter((one) => one !== tenant),
      ...(isIn ? [tenant] : []),
    ];
    cluster.amend({
      failed: listed(step?.failed, status === 'planned'),
      rolledBack: listed(step?.rolledBack, status === 'failed'),
    });
  }

  return (
    <section>
      <div class="section-title">
        <h3>Migration plan</h3>
        {pager}
      </div>
      {migrations.length === 0 ? (
        <p class="empty">
          {step ? 'This change moves no tenant.' : 'Reshard, or pin a tenant, to see what has to move.'}
        </p>
      ) : (
        <table aria-label="Migration plan">
          <thead>
            <tr>
              <th>Tenant</th>
              <th>From</th>
              <th>To</th>
              <th class="figure">Size</th>
              <th>
                <span class="visually-hidden">Action</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {migrations.map((migration) => {
              const { tenant, from, to, size, status } = migration;
              return (
                <tr key={tenant} class={status === 'rolled back' ? 'rolled-back' : ''}>
                  <th scope="row">
                    <bdi>{tenant}</bdi>{' '}
                    {status !== 'planned' && (
                      <span class={status === 'failed' ? 'tag' : 'tag quiet'}>{status}</span>
                    )}
                  </th>
                  <td>
                    <NodeName name={from} everyNode={cluster.everyNode} />
                  </td>
                  <td class="target">
                    <NodeName name={to} everyNode={cluster.everyNode} />
                  </td>
                  <td class="figure">{amount(size)}</td>
                  <td class="control">
                    <Button look="link" onClick={() => advance(migration)}>
                      {NEXT[status]}
                      <span class="visually-hidden"> {tenant}</span>
                    </Button>
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
    </section>
  );
}
