import { setFlagsFromString } from 'node:v8';

/** That of Node.js 20. */
const MEASURED_V8 = '11.3.';

/** V8 promises nothing about flags that are set after it has started, so they are set only where they were measured. */
export function tuneV8(flags: string): void {
  if (process.versions.v8.startsWith(MEASURED_V8)) setFlagsFromString(flags);
}
