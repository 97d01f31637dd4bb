import { ANYONE, titleOf, type GraphHandoff } from './graph';

const VERBS = { handoff: 'hands off to', escalation: 'escalates to' } as const;

/** An arrow as a sentence, for those who cannot see it. */
export const describeHandoff = ({ from, to, kind, label, isGuess }: GraphHandoff): string =>
  `${titleOf(from)} ${VERBS[kind]} ${to === ANYONE ? 'any agent' : to}${label && `: ${label}`}${isGuess ? ' (a guess)' : ''}.`;

/** For a format that has no mark for a guess. */
export const markedIfGuess = (text: string, isGuess = false): string =>
  isGuess ? `${text} (guess)`.trimStart() : text;

export const NO_HANDOFFS = 'The file states no handoffs.';
