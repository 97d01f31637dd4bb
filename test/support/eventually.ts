import { setTimeout } from 'node:timers/promises';

/** Tries until `attempt` no longer throws, and returns its result. In the end its last error is the test's. */
export async function eventually(attempt, seconds = 60) {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    const isLast = Date.now() > deadline;
    try {
      return await attempt();
    } catch (error) {
      if (isLast) throw error;
      await setTimeout(25);
    }
  }
}
