import { useMemo } from 'preact/hooks';
import {
  MAP_COLUMNS,
  partitionMapOf,
  PLAN_COLUMNS,
  toCsv,
  toJson,
} from '../../../server/src/simulation/export';
import { amount, counted, percent, sum, times } from '../../../server/src/simulation/figures';
import { nextNodes } from '../../../server/src/simulation/placement/changes';
import { DISTRIBUTIONS, type ShardSettings } from '../../../server/src/simulation/settings';
import { consistencyOf, planOf } from '../../../server/src/simulation/shards/migration';
import { HOT_RATIO, pressureOf } from '../../../server/src/simulation/shards/pressure';
import { Field, Select } from '../controls/fields';
import { Menu } from '../controls/menu';
import { Figures, Invariants, type Figure } from '../simulation/figures';
import { NumberField, NumberInput } from '../simulation/number-input';
import { Results } from '../simulation/run-status';
import { ClusterControls } from './cluster-controls';
import { NodeList } from './node-list';
import { PlanTable } from './plan-table';
import { ShardBar } from './shard-bar';
import { TenantTable } from './tenant-table';
import type { Cluster } from './use-cluster';
import { useSnapshot, type Snapshot } from './use-snapshot';

interface ShardsTabProps {
  readonly cluster: Cluster<ShardSettings>;
  readonly onExport: (fileName: string, text: string) => void;
}

const NARROWEST_TENANT = 0.004;

function viewOf(snapshot: Snapshot, capacity: number) {
  const { after, balance, movement, step } = snapshot;
  const { keys, owners } = after;
  const { limits, hot, oversized } = pressureOf(after, balance, capacity);
  const scale = 1.02 * Math.max(...limits, ...balance.loads.map(({ size }) => size)) || 1;
  const drawn = after.nodes.map((): number[] => []);
  for (const key of keys.largestFirst()) {
    if (keys.sizeAt(key) / scale < NARROWEST_TENANT) break;
    drawn[owners[key] ?? 0]?.push(key);
  }
  const figures: Figure[] = [
    {
      label: 'To migrate',
      value: movement ? percent(movement.size / (sum(keys.sizes) || 1)) : '–',
      note: movement ? `${step?.label}: ${counted(movement.moved.length, 'tenant')}` : 'of the total size',
    },
    {
      label: 'Peak over mean',
      value: times(balance.peakOverMean),
      note: `spread ${percent(balance.spread)}`,
    },
    {
      label: 'Hot shards',
      value: amount(hot.length),
      note: capacity ? 'over capacity' : `over ${HOT_RATIO}× a fair share`,
    },
    {
      label: 'Too big for one',
      value: amount(oversized.length),
      note: oversized.length
        ? oversized
            .slice(0, 3)
            .map((key) => keys.nameAt(key))
            .join(', ')
        : 'every tenant fits',
    },
  ];
  return {
    snapshot,
    limits,
    hot,
    oversized,
    scale,
    drawn,
    figures,
    invariants: consistencyOf(snapshot, step),
  };
}

function exportsOf(snapshot: Snapshot, onExport: ShardsTabProps['onExport']) {
  const both = <Row extends object>(
    title: string,
    columns: readonly (keyof Row & string)[],
    rows: () => Row[],
  ) => {
    const stem = title.toLowerCase().replace(' ', '-');
    return [
      { title: `${title} as CSV`, onPick: () => onExport(`${stem}.csv`, toCsv(columns, rows())) },
      { title: `${title} as JSON`, onPick: () => onExport(`${stem}.json`, toJson(rows())) },
    ];
  };
  return [
    ...both('Partition map', MAP_COLUMNS, () => partitionMapOf(snapshot.after)),
    ...(snapshot.before ? both('Migration plan', PLAN_COLUMNS, () => planOf(snapshot, snapshot.step)) : []),
  ];
}

export function ShardsTab({ cluster, onExport }: ShardsTabProps) {
  const { settings, current, restart, refuse } = cluster;
  const run = useSnapshot(cluster);
  const view = useMemo(
    () => run.result && viewOf(run.result, settings.capacity),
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
