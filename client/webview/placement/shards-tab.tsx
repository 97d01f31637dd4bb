import { useMemo } from 'preact/hooks';
import { amount, counted } from '../../../server/src/simulation/figures';
import { nextNodes } from '../../../server/src/simulation/placement/changes';
import { DISTRIBUTIONS, type ShardSettings } from '../../../server/src/simulation/settings';
import { Field, Select } from '../controls/fields';
import { Menu } from '../controls/menu';
import { Figures, Invariants } from '../simulation/figures';
import { NumberField, NumberInput } from '../simulation/number-input';
import { Results } from '../simulation/run-status';
import { ClusterControls } from './cluster-controls';
import { NodeList } from './node-list';
import { PlanTable } from './plan-table';
import { ShardBar } from './shard-bar';
import { exportsOf, type OnExport } from './shard-exports';
import { shardsViewOf } from './shards-view';
import { TenantTable } from './tenant-table';
import type { Cluster } from './use-cluster';
import { useSnapshot } from './use-snapshot';

interface ShardsTabProps {
  readonly cluster: Cluster<ShardSettings>;
  readonly onExport: OnExport;
}

export function ShardsTab({ cluster, onExport }: ShardsTabProps) {
  const { settings, current, restart, refuse } = cluster;
  const run = useSnapshot(cluster);
  const view = useMemo(
    () => run.result && shardsViewOf(run.result, settings.capacity),
    [run.result, settings.capacity],
  );
  const { nodes } = current;
  const reshard = (count: number) =>
    cluster.change(
      count > nodes.length
        ? { add: nextNodes(nodes, count - nodes.length) }
        : { remove: nodes.slice(count).map(({ name }) => name) },
    );
  const isGenerated = typeof settings.tenants === 'number';

  return (
    <>
      <ClusterControls
        cluster={cluster}
        title="Shard plan"
        actions={
          view && <Menu icon="desktop-download" label="Export" items={exportsOf(view.snapshot, onExport)} />
        }
      >
        {isGenerated && (
          <Field label="Sizes">
            <Select
              value={settings.sizes}
              options={DISTRIBUTIONS}
              titleOf={(sizes) => (sizes === 'zipf' ? 'Zipf' : 'Even')}
              onChange={(sizes) => restart({ sizes })}
            />
          </Field>
        )}
        {isGenerated && settings.sizes === 'zipf' && (
          <NumberField
            label="Skew"
            range="skew"
            value={settings.skew}
            onChange={(skew) => restart({ skew })}
            onRefusal={refuse}
          />
        )}
        <NumberField
          key="capacity"
          label="Capacity"
          range="size"
          value={settings.capacity}
          onChange={(capacity) => cluster.configure({ capacity })}
          onRefusal={refuse}
        />
      </ClusterControls>
      <Results run={run}>
        {view && <Figures figures={view.figures} />}
        <NodeList
          key="shards"
          cluster={cluster}
          noun="shard"
          loads={view?.snapshot.balance.loads ?? []}
          barOf={(load, index) =>
            view && (
              <ShardBar
                snapshot={view.snapshot}
                load={load}
                tenants={view.drawn[index] ?? []}
                limit={view.limits[index] ?? 0}
                scale={view.scale}
              />
            )
          }
          remarkOf={({ name, keys, size }) => (
            <>
              {view?.hot.includes(name) && <span class="tag hot">hot</span>}
              <span class="note">
                {counted(keys, 'tenant')} · {amount(size)}
              </span>
            </>
          )}
        >
          <label class="inline-form reshard">
            Reshard to
            <NumberInput
              label="Reshard to"
              range="nodes"
              value={nodes.length}
              onChange={reshard}
              onRefusal={refuse}
            />
          </label>
        </NodeList>
        {view && <Invariants invariants={view.invariants} />}
        {view && (
          <div class="columns late ruled">
            <PlanTable cluster={cluster} snapshot={view.snapshot} />
            <TenantTable cluster={cluster} placement={view.snapshot.after} oversized={view.oversized} />
          </div>
        )}
      </Results>
    </>
  );
}
