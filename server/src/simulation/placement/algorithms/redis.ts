import crc16xmodem from 'crc/calculators/crc16xmodem';
import { amount, sum } from '../../figures';
import { quoted } from '../../problem';
import { indexesIn, type Algorithm, type Setup } from '../algorithm';
import { hash32, utf8Encoder } from '../hashes';
import { CIRCLE, Ring } from '../ring';

const SLOTS = 16384;
const SLOT_WIDTH = CIRCLE / SLOTS;

/** What stands between the first `{` and the next `}`, or `''`. */
function hashTagOf(key: string): string {
  const open = key.indexOf('{');
  const close = open < 0 ? -1 : key.indexOf('}', open);
  return close < 0 ? '' : key.slice(open + 1, close);
}

/** Each master's slots after `redis-cli --cluster create`, which counts in 32-bit floats. */
function create(masters: number): number[][] {
  const { fround } = Math;
  const step = fround(SLOTS / masters);
  let first = 0;
  let total = 0;
  return Array.from({ length: masters }, (_, master) => {
    total = fround(total + step);
    const last = master === masters - 1 ? SLOTS - 1 : Math.round(fround(total - 1));
    return Array.from({ length: last + 1 - first }, () => first++);
  });
}

/** `redis-cli --cluster rebalance --cluster-use-empty-masters`, with a weight of 0 for each master that leaves. */
function rebalance({ nodes }: Setup, previous: NonNullable<Setup['previous']>): number[][] {
  const held = previous.nodes.map((): number[] => []);
  for (let slot = 0; slot < SLOTS; slot += 1)
    held[previous.router.ring?.ownerAt(slot * SLOT_WIDTH) ?? 0]?.push(slot);
  const staying = indexesIn(previous.nodes, nodes).map((old) => held[old] ?? []);
  const leaving = held.filter((slots) => slots.length > 0 && !staying.includes(slots));
  // Nobody rebalances for a failure or a pin.
  if (leaving.length === 0 && staying.every((slots) => slots.length > 0)) return staying;
  const due = Math.floor(SLOTS / nodes.length);
  const masters = [
    ...staying.map((slots) => ({ slots, surplus: slots.length - due })),
    ...leaving.map((slots) => ({ slots, surplus: slots.length })),
  ];
  // Slots that do not divide evenly go to the masters that are receiving anyway, one each in turn.
  const receivers = masters.filter(({ surplus }) => surplus <= 0);
  let spare = receivers.length ? sum(masters.map(({ surplus }) => surplus)) : 0;
  while (spare > 0) for (const master of receivers) if (spare-- > 0) master.surplus -= 1;

  masters.sort((a, b) => a.surplus - b.surplus);
  for (const receiver of masters)
    for (const giver of masters.toReversed()) {
      const count = Math.min(-receiver.surplus, giver.surplus);
      if (count <= 0) continue;
      receiver.slots.push(...giver.slots.splice(0, count));
      receiver.surplus += count;
      giver.surplus -= count;
    }
  return staying;
}

export const redis: Algorithm = {
  hash: {
    name: 'CRC-16',
    hasher() {
      const utf8 = utf8Encoder();
      return (key) => hash32(crc16xmodem(utf8(hashTagOf(key) || key)));
    },
  },
  router(setup) {
    const { nodes, previous } = setup;
    const slotsOfMasters = previous ? rebalance(setup, previous) : create(nodes.length);
    // One point at the end of each run of slots.
    const ring = new Ring(
      slotsOfMasters.map((slots) =>
        slots
          .sort((a, b) => a - b)
          .filter((slot, index) => slots[index + 1] !== slot + 1)
          .map((slot) => (slot + 1) * SLOT_WIDTH - 1),
      ),
    );
    return {
      ring,
      positionOf: ({ low }) => (low % SLOTS) * SLOT_WIDTH,
      ownerOf: ({ low }) => ring.ownerAt((low % SLOTS) * SLOT_WIDTH),
      explain: ({ low }, key) =>
        `${hashTagOf(key) ? `Only its tag ${quoted(hashTagOf(key))} is hashed. ` : ''}${amount(low)} modulo ${amount(SLOTS)} is slot ${low % SLOTS}.`,
    };
  },
};
