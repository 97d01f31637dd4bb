import type { WalkHandoff, WalkEvent, WalkState } from './log';
import { triggerAtGate, triggerOf, type HandoffTrigger } from './triggers';

const ANYONE = '*';

export interface Member {
  readonly name: string;
  /** It approves or rejects the work that reaches it. */
  readonly isGate: boolean;
}

export interface Workflow<Handoff extends WalkHandoff> {
  readonly agents: readonly Member[];
  readonly handoffs: readonly Handoff[];
}

export interface Way<Handoff extends WalkHandoff> {
  readonly handoff: Handoff;
  readonly receiver: string;
}

/** What can happen next, as far as the file says. */
export interface NextSteps<Handoff extends WalkHandoff> {
  /** `gone` is a holder that an edit has taken out of the file. */
  readonly situation: 'unstarted' | 'gone' | 'gate' | 'working' | 'rejected' | 'failed';
  /** The handoffs that the file states for this situation. With none, the task ends, or the file does not say. */
  readonly ways: readonly Way<Handoff>[];
  /** The holder's other handoffs. The reader may take one, but we never do. */
  readonly otherWays: readonly Way<Handoff>[];
}

export function nextStepsOf<Handoff extends WalkHandoff>(
  { agents, handoffs }: Workflow<Handoff>,
  state: WalkState,
): NextSteps<Handoff> {
  const holder = agents.find(({ name }) => name === state.holder);
  if (!holder)
    return { situation: state.holder === undefined ? 'unstarted' : 'gone', ways: [], otherWays: [] };
  const situation = situationOf(holder, state);
  if (situation === 'gate') return { situation, ways: [], otherWays: [] };

  const { name } = holder;
  const others = agents.filter((agent) => agent !== holder).map((agent) => agent.name);
  const waysOf = (handoff: Handoff) =>
    (handoff.to === ANYONE ? others : [handoff.to]).map((receiver) => ({ handoff, receiver }));
  const open = handoffs.filter(({ from, to }) => from === name || (from === ANYONE && to !== name));
  const own = open.filter(({ from }) => from === name);
  const trigger = (handoff: Handoff) =>
    holder.isGate && own.includes(handoff) ? triggerAtGate(handoff, own, state.visited) : triggerOf(handoff);
  const stated = open.filter((handoff) => isFor(situation, handoff, trigger(handoff), holder));
  const rest = situation === 'failed' ? [] : open.filter((handoff) => !stated.includes(handoff));
  return { situation, ways: stated.flatMap(waysOf), otherWays: rest.flatMap(waysOf) };
}

function situationOf({ name, isGate }: Member, { failed, verdict, trail }: WalkState) {
  if (failed.includes(name)) return 'failed';
  if (verdict === 'rejected') return 'rejected';
  // Whoever starts the task has been handed nothing to judge.
  return isGate && !verdict && trail.length > 0 ? 'gate' : 'working';
}

function isFor(
  situation: 'working' | 'rejected' | 'failed',
  handoff: WalkHandoff,
  trigger: HandoffTrigger,
  { isGate }: Member,
): boolean {
  const isEscalation = handoff.kind === 'escalation';
  const isOwn = handoff.from !== ANYONE;
  switch (situation) {
    case 'working':
      return isOwn && !isEscalation && (trigger === 'usual' || (trigger === 'rejection' && !isGate));
    case 'rejected':
      return trigger === 'rejection' || (isOwn && trigger === 'failure');
    case 'failed':
      // When a gate says "if the tests fail", it is the work that has failed, and not the gate.
      return isEscalation || (trigger === 'failure' && !(isGate && isOwn));
  }
}

export function handed({ handoff, receiver }: Way<WalkHandoff>): WalkEvent {
  const { from, to, kind, payload, condition } = handoff;
  return { type: 'handed', passage: { from, to, kind, payload, condition }, receiver };
}

/** The event that follows when there is nothing to choose. */
export const onlyStep = ({ ways: [way, rival] }: NextSteps<WalkHandoff>): WalkEvent | undefined =>
  way && !rival ? handed(way) : undefined;
