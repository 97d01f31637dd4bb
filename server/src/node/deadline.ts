import vm from 'node:vm';
import type { Deadline } from '../core';

let sandbox: { script: vm.Script; context: vm.Context } | undefined;

/** Only a script's timeout can interrupt synchronous code, so the job is called from a script. */
export const deadline: Deadline = <T>(job: () => T, milliseconds: number) => {
  sandbox ??= { script: new vm.Script('job()'), context: vm.createContext() };
  sandbox.context.job = job;
  try {
    return sandbox.script.runInContext(sandbox.context, { timeout: milliseconds }) as T;
  } catch (error) {
    const timedOut = (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    if (timedOut || error instanceof RangeError) return undefined;
    throw error;
  } finally {
    sandbox.context.job = undefined;
  }
};
