import type { Workspace } from '../../workspace';

interface Entry {
  readonly result: unknown;
  readonly revision: number;
  readonly reads: readonly string[];
  readonly inputs: readonly unknown[];
}

/** `workspace.derive` makes a new one whenever the disk changes, but not for a keystroke. */
const newEntries = () => new Map<string, Entry>();

/**
 * A job's last result, until one of its inputs or a file that it read changes. Closed files drop their syntax, so
 * without this each keystroke would have them all parsed again. A key belongs to one job.
 */
export function kept<Result>(
  workspace: Workspace,
  key: string,
  inputs: readonly unknown[],
  job: () => Result,
): Result {
  const entries = workspace.derive(newEntries);
  const known = entries.get(key);
  if (
    known?.inputs.every((input, index) => input === inputs[index]) &&
    !workspace.hasChangedSince(known.revision, known.reads)
  )
    return known.result as Result;
  const { result, reads } = workspace.recordReads(job);
  entries.set(key, { result, inputs, revision: workspace.revision, reads: [...reads] });
  return result;
}
