import {
  isMap,
  isNode,
  isScalar,
  isSeq,
  Pair,
  Scalar,
  YAMLMap,
  YAMLSeq,
  type Document,
  type Node,
} from 'yaml';
import { DEFAULTS, nodeNamed, type SectionName } from '../../../simulation/settings';

type Fields = Readonly<Record<string, unknown>>;

/** Written even when they have their defaults, because a block without them would tell its reader nothing. */
const ESSENTIALS = new Set([
  'algorithm',
  'nodes',
  'keys',
  'tenants',
  'name',
  ...Object.keys(DEFAULTS.stampede),
]);

const ENTRY_DEFAULTS: Fields = { ...nodeNamed(''), size: 1 };

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Writes a section into a document, touching only the fields that differ from what it `stated`. */
export function mergeSection(
  yaml: Document,
  section: SectionName,
  wanted: object,
  stated: object = {},
): void {
  if (!isMap(yaml.contents)) yaml.contents = keepingComments(yaml.contents, new YAMLMap());
  const old = yaml.get(section, true);
  const map = isMap(old) ? old : keepingComments(old, new YAMLMap());
  mergeFields(map, { ...wanted }, { ...stated }, { ...DEFAULTS[section] });
  if (map !== old) yaml.set(section, map);
}

function mergeFields(map: YAMLMap, wanted: Fields, stated: Fields, defaults: Fields): void {
  for (const [key, value] of Object.entries(wanted)) {
    const pair = map.items.find((item) => isScalar(item.key) && item.key.value === key);
    if (pair && !isSame(value, stated[key])) pair.value = merged(pair.value, value, stated[key]);
    else if (!pair && (ESSENTIALS.has(key) || !isSame(value, defaults[key])))
      map.add(new Pair(new Scalar(key), merged(undefined, value, undefined)));
  }
}

function merged(old: unknown, wanted: unknown, stated: unknown): Node {
  if (Array.isArray(wanted)) return mergedList(old, wanted as Fields[], Array.isArray(stated) ? stated : []);
  return keepingComments(old, new Scalar(String(wanted)));
}

/** An entry is known by its name, and keeps its comments wherever it moves. */
function mergedList(old: unknown, wanted: readonly Fields[], stated: readonly unknown[]): Node {
  const list = isSeq(old) ? old : keepingComments(old, new YAMLSeq());
  const nameOf = (item: unknown) =>
    isMap(item) ? (item.get('name') ?? item.get('tenant')) : isScalar(item) && item.value;
  const unclaimed = new Map(list.items.map((item, index) => [nameOf(item), { item, index }]));
  list.items = wanted.map((entry) => {
    const name = entry.name ?? entry.tenant;
    const { item, index = -1 } = unclaimed.get(name) ?? {};
    unclaimed.delete(name);
    return mergedEntry(item, entry, { ...(stated[index] as Fields | undefined) });
  });
  return list;
}

function mergedEntry(old: unknown, wanted: Fields, stated: Fields): Node {
  const map = isMap(old) ? old : Object.assign(new YAMLMap(), { flow: true });
  if (!('shard' in wanted)) map.delete('shard');
  mergeFields(map, wanted, stated, ENTRY_DEFAULTS);
  if (map === old) return map;
  if (map.items.length > 1) return keepingComments(old, map);
  return isScalar(old) ? old : new Scalar(wanted.name);
}

function keepingComments<New extends Node>(old: unknown, node: New): New {
  if (!isNode(old)) return node;
  const { comment, commentBefore, spaceBefore } = old;
  return Object.assign(node, { comment, commentBefore, spaceBefore });
}
