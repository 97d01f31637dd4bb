import { quoted, SimulationError } from '../problem';
import { nodeNamed, type Node } from '../settings';
import type { Layout } from './place';

export interface NodeChange {
  readonly add?: readonly Node[];
  readonly remove?: readonly string[];
  readonly fail?: readonly string[];
  readonly restore?: readonly string[];
  readonly reweight?: readonly Pick<Node, 'name' | 'weight'>[];
}

const MOST_NAMED = 8;

function someOf(nodes: readonly Node[]): string {
  const names = nodes.slice(0, MOST_NAMED).map(({ name }) => quoted(name));
  return names.join(', ') + (nodes.length > MOST_NAMED ? ` and ${nodes.length - MOST_NAMED} more` : '');
}

/** A pin goes with the node that it names. */
export function changed({ nodes, pins = [] }: Layout, change: NodeChange): Required<Layout> {
  const { add = [], remove = [], fail = [], restore = [], reweight = [] } = change;
  for (const name of [...remove, ...fail, ...restore, ...reweight.map((node) => node.name)])
    if (!nodes.some((node) => node.name === name))
      throw new SimulationError(`There is no node called ${quoted(name)} among ${someOf(nodes)}.`);
  const staying = nodes
    .filter(({ name }) => !remove.includes(name))
    .map(({ name, weight, down }) => ({
      name,
      weight: reweight.find((node) => node.name === name)?.weight ?? weight,
      down: fail.includes(name) || (down && !restore.includes(name)),
    }));
  return { nodes: [...staying, ...add], pins: pins.filter(({ shard }) => !remove.includes(shard)) };
}

export function describeChange({
  add = [],
  remove = [],
  fail = [],
  restore = [],
  reweight = [],
}: NodeChange) {
  const phrase = (verb: string, names: readonly string[]) =>
    names.length ? `${verb} ${names.length > 2 ? `${names.length} nodes` : names.join(' and ')}` : [];
  const sentence = [
    phrase(
      'added',
      add.map(({ name }) => name),
    ),
    phrase('removed', remove),
    phrase('failed', fail),
    phrase('restored', restore),
    phrase(
      'weighted',
      reweight.map(({ name, weight }) => `${name} ×${weight}`),
    ),
  ]
    .flat()
    .join(', ');
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

/** A port that follows a numbered host is not the number to count on. */
const COUNTER = /^(.*?)(\d{1,9}|(?<=[-_ ])[a-y](?=$))((?:[a-z.-]*)(?::\d+)?)$/i;
const LONGEST_COUNTED_NAME = 100;

/** New nodes, named to follow the last: `cache-5:11211` after `cache-4:11211`. */
export function nextNodes(nodes: readonly Node[], count = 1): Node[] {
  const last = nodes.at(-1)?.name ?? '';
  const match = last.length <= LONGEST_COUNTED_NAME ? COUNTER.exec(last) : null;
  const [, stem = 'node-', counter = String(nodes.length), tail = ''] = match ?? [];
  const taken = new Set(nodes.map(({ name }) => name));
  const added: Node[] = [];
  for (let step = 1; added.length < count; step += 1) {
    const letter = String.fromCharCode(counter.charCodeAt(0) + step);
    const number = String((Number(counter) || 0) + step).padStart(counter.length, '0');
    const name = stem + (/\D/.test(counter) && step <= 26 && /[a-z]/i.test(letter) ? letter : number) + tail;
    if (!taken.has(name)) added.push(nodeNamed(name));
    taken.add(name);
  }
  return added;
}
