/** Input that cannot be simulated. The message is for the user, and names the cause. */
export class SimulationError extends Error {}

/** What is wrong with one field of the settings. */
export interface Fault {
  readonly path: readonly (string | number)[];
  readonly message: string;
}

export function refuseFirst(faults: Iterable<Fault>): void {
  for (const { message } of faults) throw new SimulationError(message);
}

const LONGEST_QUOTE = 60;

/** A user's text inside a message. */
export const quoted = (text: string): string =>
  `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
