import type { Span } from '../../syntax';
import { namesADoer } from '../names/name-score';
import { partsOf } from '../names/words';
import type { Agent, AgentKind, HandoffNotation, Mention } from '../team';
import type { Scene } from './scene';
import type { Terms } from './terms';
import { PLACES } from './vocabulary';

/**
 * `unknown` sounds like an agent but is on no roster, and `doubtful` only has the form of a name.
 * An `activity` such as "Planning" stands for the agent who does it.
 * Someone `presumed` exists without being declared: the editor's own agents, the session that starts the others.
 */
export type Standing = 'declared' | 'activity' | 'person' | 'presumed' | 'anyone' | 'unknown' | 'doubtful';

/** One side of a handoff, as it is written. */
export interface End {
  readonly standing: Standing;
  readonly name: string;
  readonly agent?: Agent;
  readonly match?: Mention['match'];
  /** For someone who is not declared, if a diagram shows it. */
  readonly kind?: AgentKind;
  /** Absent if the name is not written there, but implied. */
  readonly span?: Span;
}

/** What one arrow, row or sentence states: a handoff from each sender to each receiver. */
export interface Link extends Terms {
  readonly senders: readonly End[];
  readonly receivers: readonly End[];
  readonly clear: boolean;
  readonly notation: HandoffNotation;
  readonly span: Span;
  readonly list: number;
  /** It holds even if neither end is declared, and from an agent to itself. */
  readonly literal?: boolean;
}

export type HandoffReader = (scene: Scene) => Link[];

export const ANY_END: End = { standing: 'anyone', name: '*' };

export const impliedEnd = (agent: Agent): End => ({ standing: 'declared', name: agent.name, agent });

export const isDeclaredEnd = ({ standing }: End): boolean => standing === 'declared';

/** Among handoffs it is an agent who is on no roster. Elsewhere it may be anything. */
export const isStranger = ({ standing, name }: End): boolean =>
  standing === 'unknown' ||
  (standing === 'doubtful' && namesADoer(name) && !PLACES.ofWord(partsOf(name).at(-1)));

/** It is someone whom the team knows. */
export const isKnown = ({ standing }: End): boolean => standing !== 'unknown' && standing !== 'doubtful';
