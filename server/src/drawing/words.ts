import { ANYONE, titleOf, type GraphHandoff } from './graph';

const VERBS = { handoff: 'hands off to', escalation: 'escalates to' } as const;

/** An arrow as a sentence, for those who cannot see it. */
export const describeHandoff = ({ from, to, kind, label }: GraphHandoff): string =>
  `${titleOf(from)} ${VERBS[kind]} ${to === ANYONE ? 'any agent' : to}${label && `: ${label}`}.`;
