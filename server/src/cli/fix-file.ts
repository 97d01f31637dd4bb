import { chooseFixes, type FixLevel, type Finding } from '../core';
import { applyChange } from '../node/apply-change';
import type { Located } from '../node/repositories';

/** Fixes that touch each other take a round each. A manual that lacks every section needs about this many. */
const MAX_ROUNDS = 30;

const identityOf = ({ rule, subject, message }: Finding) => `${rule} ${subject} ${message}`;

/** Applies fixes until none is left. Returns how many, and the file's path, which a fix may change or remove. */
export async function fixFile(
  file: Located,
  level: FixLevel,
): Promise<{ fixed: number; path: string | undefined }> {
  let { path } = file;
  let fixed = 0;
  /** How many findings of an identity there were when one was last fixed. If no fewer now, its fix does not work. */
  const counts = new Map<string, number>();

  for (let round = 0; round < MAX_ROUNDS; round += 1) {
    const { findings } = await file.analyzer.check(path);
    const now = new Map<string, number>();
    for (const identity of findings.map(identityOf)) now.set(identity, (now.get(identity) ?? 0) + 1);
    const isWorthTrying = (identity: string) => (now.get(identity) ?? 0) < (counts.get(identity) ?? Infinity);
    const chosen = chooseFixes(
      findings.filter((finding) => isWorthTrying(identityOf(finding))),
      level,
    );
    if (!chosen.length) break;

    const operations = chosen.flatMap(({ fix }) => fix.operations ?? []);
    applyChange(
      { ...file, path },
      chosen.flatMap(({ fix }) => fix.edits),
      operations,
    );
    for (const identity of chosen.map(({ finding }) => identityOf(finding)))
      counts.set(identity, now.get(identity) ?? 0);
    fixed += chosen.length;
    for (const operation of operations)
      if (operation.kind === 'rename' && operation.path === path) path = operation.to;
    if (!file.analyzer.workspace.kindOf(path)) return { fixed, path: undefined };
  }
  return { fixed, path };
}
