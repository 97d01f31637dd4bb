import type { Session } from '../session';

export const answerLoading: (session: Session) => void = () => undefined;
