import { PLAN_COLUMNS } from '../../../simulation/export';
import { amount, counted, percent, sum, times } from '../../../simulation/figures';
import { changed, describeChange } from '../../../simulation/placement/changes';
import { History } from '../../../simulation/placement/history';
import { balanceOf, movementOf } from '../../../simulation/placement/measures';
import { ownerName } from '../../../simulation/placement/place';
import type { PlacementSettings, ShardSettings } from '../../../simulation/settings';
import { planOf } from '../../../simulation/shards/migration';
import { pressureOf } from '../../../simulation/shards/pressure';
import { print, printable, printJson, UsageError } from '../../terminal';
import { changeOf, type PlacementOptions } from './options';
import { printCsv, table, withProgress } from './output';

function reportOf(settings: PlacementSettings | ShardSettings, options: PlacementOptions) {
  const change = changeOf(options);
  if (options.plan && !change)
    throw new UsageError('--plan needs a change: --add, --remove, --fail or --reweight.');
  const steps = change ? [{ label: describeChange(change), ...changed(settings, change) }] : [];
  const moment = withProgress(new History(settings).at(steps));
  const { before, after } = moment;
  const balance = balanceOf(after);
  const { loads, ...measures } = balance;
  const movement = before && movementOf(before, after);
  const pressure = 'capacity' in settings ? pressureOf(after, balance, settings.capacity) : undefined;
  return {
    algorithm: settings.algorithm,
    keys: after.keys.count,
    nodes: loads.map(({ name, keys, share, size, weight, down }) => ({
      name,
      keys,
      share,
      size,
      weight,
      down,
    })),
    ...measures,
    hot: pressure?.hot,
    oversized: pressure?.oversized.map((key) => after.keys.nameAt(key)),
    change: steps[0]?.label,
    moved: movement?.moved.length,
    movedShare: movement?.share,
    movedSize: movement?.size,
    minimumShare: movement?.minimum,
    assignments: options.assignments
      ? after.keys.names.map((key, index) => ({ key, node: ownerName(after, index) }))
      : undefined,
    plan: options.plan ? planOf(moment, steps[0]) : undefined,
  };
}

type Report = ReturnType<typeof reportOf>;

const WORDS = {
  placement: { key: 'key', node: 'node', Key: 'Key', Node: 'Node' },
  shards: { key: 'tenant', node: 'shard', Key: 'Tenant', Node: 'Shard' },
};

/** The minimum is a share of the load, so where sizes differ it stands beside the size moved. */
function movesOf(
  { nodes, movedShare = 0, movedSize = 0, minimumShare = 0 }: Report,
  isSized: boolean,
): string {
  const total = sum(nodes.map(({ size }) => size));
  const share = isSized && total ? `${percent(movedSize / total)} of the total size` : percent(movedShare);
  return `${share}; in theory, keeping an even load moves ${percent(minimumShare)}`;
}

function textOf(report: Report, words: typeof WORDS.shards): string {
  const { nodes, hot = [], oversized = [], moved, stranded, assignments, plan } = report;
  const isSized = nodes.some(({ keys, size }) => keys !== size);
  const sized = (cell: string) => (isSized ? [cell] : []);
  const loads = nodes.map(({ name, weight, keys, size, share, down }) => [
    name,
    amount(weight),
    amount(keys),
    ...sized(amount(size)),
    percent(share),
    down ? 'down' : hot.includes(name) ? 'hot' : '',
  ]);
  const remarks = [
    `Peak over mean ${times(report.peakOverMean)}, spread ${percent(report.spread)}.`,
    moved !== undefined &&
      `${report.change}: ${counted(moved, words.key)} moved (${movesOf(report, isSized)}).`,
    stranded > 0 && `No live owner: ${counted(stranded, words.key)}.`,
    oversized.length > 0 && `Too big for one shard: ${oversized.join(', ')}.`,
  ];
  return [
    `${report.algorithm}: ${counted(report.keys, words.key)} on ${counted(nodes.length, words.node)}`,
    table([[words.Node, 'Weight', `${words.Key}s`, ...sized('Size'), 'Share', ''], ...loads]),
    remarks.flatMap((remark) => (remark ? printable(remark) : [])).join('\n'),
    assignments && table([[words.Key, words.Node], ...assignments.map(({ key, node }) => [key, node])]),
    plan &&
      table([
        [words.Key, 'From', 'To', 'Size'],
        ...plan.map((one) => [one.tenant, one.from, one.to, amount(one.size)]),
      ]),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function printPlacement(settings: PlacementSettings | ShardSettings, options: PlacementOptions): void {
  if (options.format === 'csv' && options.plan && options.assignments)
    throw new UsageError('CSV holds one table: give --assignments or --plan, not both.');
  const report = reportOf(settings, options);
  if (options.format === 'json') printJson(report);
  else if (options.format === 'text')
    print(textOf(report, 'tenants' in settings ? WORDS.shards : WORDS.placement));
  else if (report.plan) printCsv(PLAN_COLUMNS, report.plan);
  else if (report.assignments) printCsv(['key', 'node'], report.assignments);
  else printCsv(['name', 'keys', 'share', 'size', 'weight', 'down'], report.nodes);
}
