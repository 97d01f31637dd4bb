import { nodeNamed, type Node } from '../settings';

/** A number, or a last letter as in `node-c`. */
const COUNTER = /\d{1,9}|(?<=[-_ ])[a-y]$/gi;
/** What follows a host's own name: its domain and its port, as in `.eu-west-1.internal:5432`. */
const DOMAIN_AND_PORT = /\.[a-z].*|:\d+$/is;

/** The counter that differs between the last two names, or else the last one in the host's own name. */
function counterOf(last: string, previous = '') {
  const counters = [...last.matchAll(COUNTER)];
  const earlier = previous.match(COUNTER) ?? [];
  const isAlike = last.replace(COUNTER, '#') === previous.replace(COUNTER, '#');
  const hostLength = last.replace(DOMAIN_AND_PORT, '').length;
  return (
    counters.find(([text], index) => isAlike && text !== earlier[index]) ??
    counters.findLast(({ index }) => index < hostLength)
  );
}

/** New nodes, named to follow the last: `cache-5:11211` after `cache-4:11211`. */
export function nextNodes(nodes: readonly Pick<Node, 'name'>[], count = 1, noun = 'node'): Node[] {
  const last = nodes.at(-1)?.name ?? '';
  const match = counterOf(last, nodes.at(-2)?.name);
  const counter = match?.[0] ?? String(nodes.length);
  const stem = match ? last.slice(0, match.index) : `${noun}-`;
  const tail = match ? last.slice(match.index + counter.length) : '';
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
