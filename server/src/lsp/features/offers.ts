import { CodeActionKind, type CodeActionParams } from 'vscode-languageserver';
import {
  disablingFixes,
  features,
  safeFixesOf,
  touches,
  type Action,
  type Change,
  type Finding,
} from '../../core';
import type { CheckedSnapshot } from '../session';

export const FIX_ALL = `${CodeActionKind.SourceFixAll}.agentsmd`;

/** A change that the user can pick at some place. */
export interface Offer {
  readonly kind: CodeActionKind;
  readonly change: Change;
  readonly finding?: Finding;
  readonly isPreferred?: boolean;
  readonly picker?: Action['picker'];
}

export function offersAt(checked: CheckedSnapshot, params: CodeActionParams): Offer[] {
  const { analysis } = checked.snapshot;
  const isWanted = (kind: string) =>
    params.context.only?.some((wanted) => `${kind}.`.startsWith(wanted && `${wanted}.`)) ?? true;
  const wantsActions = isWanted(CodeActionKind.Refactor) || isWanted(CodeActionKind.Source);
  const actions =
    wantsActions && analysis.role !== 'config'
      ? features.actions(analysis, checked.snapshot.spanOf(params.range))
      : [];
  return [
    ...(isWanted(CodeActionKind.QuickFix) ? quickFixes(checked, params) : []),
    ...actions
      .filter(({ kind }) => isWanted(kind))
      .map((change) => ({ kind: change.kind, change, picker: change.picker })),
    // It needs the fixes of every finding, which is too much work for each move of the cursor.
    ...(params.context.only && isWanted(FIX_ALL) ? fixAll(checked) : []),
  ];
}

/** The real fixes of all the findings here, and after them the ways to silence each. */
function quickFixes({ snapshot, findings }: CheckedSnapshot, { range, context }: CodeActionParams): Offer[] {
  const selection = snapshot.spanOf(range);
  // Some editors name the diagnostics of the whole line, wherever the cursor is in it.
  const isNamed = ({ rule, span }: Finding) =>
    context.diagnostics.some((one) => one.code === rule && snapshot.offsetOf(one.range.start) === span.start);
  const here = findings.filter(
    (one) => touches(selection, one.span.start) || touches(one.span, selection.start) || isNamed(one),
  );
  const kind = CodeActionKind.QuickFix;
  const offers = [
    ...here.flatMap((finding) =>
      finding.fixes().map((change, rank) => ({
        kind,
        change,
        finding,
        isPreferred: rank === 0 && change.safety !== 'guess',
      })),
    ),
    ...here.flatMap((finding) =>
      disablingFixes(snapshot.analysis, finding).map((change) => ({ kind, change, finding })),
    ),
  ];
  // Findings in one place share fixes, such as the one that adds every missing section.
  const seen = new Set<string>();
  return offers.filter(({ change }) => {
    const key = JSON.stringify([change.title, change.edits]);
    return !seen.has(key) && seen.add(key);
  });
}

function fixAll({ findings }: CheckedSnapshot): Offer[] {
  const edits = safeFixesOf(findings);
  return edits.length ? [{ kind: FIX_ALL, change: { title: 'Apply all safe fixes', edits } }] : [];
}
