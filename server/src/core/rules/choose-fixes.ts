import type { Edit, Fix } from '../editing';
import type { Finding } from './rule';

export type FixLevel = 'safe' | 'suggested';

export interface ChosenFix {
  readonly finding: Finding;
  readonly fix: Fix;
}

const collide = (a: Edit, b: Edit) =>
  a.path === b.path && a.span.start <= b.span.end && b.span.start <= a.span.end;

/** Fixes that can be applied together without asking. Those that had to give way are for the next round. */
export function chooseFixes(findings: readonly Finding[], level: FixLevel): ChosenFix[] {
  const chosen: ChosenFix[] = [];
  for (const finding of findings) {
    const fix = finding.fixes().find(({ safety }) => safety === 'safe' || safety === level);
    if (!fix) continue;
    // Moving or creating a file can change what every other finding says.
    if (fix.operations?.length) return chosen.length ? chosen : [{ finding, fix }];
    const isFree = chosen.every((other) =>
      other.fix.edits.every((a) => fix.edits.every((b) => !collide(a, b))),
    );
    if (isFree) chosen.push({ finding, fix });
  }
  return chosen;
}

/** The edits to the file itself that are safe to make on save. */
export function safeFixesOf(findings: readonly Finding[]): Edit[] {
  const isLocal = (fix: Fix) => !fix.operations?.length && fix.edits.every((edit) => edit.path === undefined);
  const local = findings.map((finding) => ({ ...finding, fixes: () => finding.fixes().filter(isLocal) }));
  return chooseFixes(local, 'safe').flatMap(({ fix }) => fix.edits);
}
