import { nodeNamed, type KeySource, type Node } from '../settings';

/** The shards that a list of tenants names, with shard-2 before shard-10. */
function shardsNamedBy(tenants: KeySource): string[] {
  const names = typeof tenants === 'number' ? [] : tenants.flatMap(({ shard }) => shard ?? []);
  return [...new Set(names)].sort(new Intl.Collator('en', { numeric: true }).compare);
}

/** The nodes, with every shard that a list names. If it names none of them, they were stand-ins, and give way. */
export function withListedShards(nodes: readonly Node[], tenants: KeySource): readonly Node[] {
  const named = shardsNamedBy(tenants);
  const known = new Set(nodes.map(({ name }) => name));
  const added = named.filter((name) => !known.has(name)).map((name) => nodeNamed(name));
  return named.length > 0 && added.length === named.length ? added : [...nodes, ...added];
}
