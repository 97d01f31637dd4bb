import type { Session } from '../session';

export const answerPreview: (session: Session) => void = () => undefined;
