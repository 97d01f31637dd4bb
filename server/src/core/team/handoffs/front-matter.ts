import { isBuiltInAgent, type CustomAgent, type Offer } from '../agent-files';
import type { Directory } from '../names/directory';
import { foldName } from '../names/words';
import { impliedEnd, type End, type Link } from './link';

function receiverOf({ target: name, targetSpan: span }: Offer, team: Directory): End {
  const agent = team.resolve(name)?.agent;
  const isExact = agent?.declarations.some(
    (one) => one.notation === 'front-matter' && foldName(one.name) === foldName(name),
  );
  if (isBuiltInAgent(name) && !isExact) return { standing: 'presumed', name, span };
  if (!agent) return { standing: 'unknown', name, span };
  // VS Code goes by the target's `name` alone, so its file's name or a nickname is a mismatch here.
  const isCustom = agent.declarations.some(({ notation }) => notation === 'front-matter');
  return {
    standing: 'declared',
    name,
    span,
    agent,
    match: isExact || (!isCustom && foldName(agent.name) === foldName(name)) ? 'exact' : 'loose',
  };
}

/** The `handoffs` of a custom agent. */
export function offeredLinks({ agent, offers }: CustomAgent, team: Directory): Link[] {
  const sender = team.resolve(agent.name)?.agent;
  return offers.map((offer) => ({
    senders: sender ? [impliedEnd(sender)] : [],
    receivers: [receiverOf(offer, team)],
    payload: offer.label,
    condition: '',
    escalates: false,
    clear: true,
    literal: true,
    notation: 'front-matter',
    span: offer.span,
    list: 0,
  }));
}
