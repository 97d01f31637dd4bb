import type { Checked, Span } from '../../core';

export interface FileReport extends Checked {
  /** The path as output shows it. */
  readonly name: string;
  /** The same for another file of its repository. */
  readonly nameOf: (path: string) => string;
}

export type Format = (reports: readonly FileReport[]) => void | Promise<void>;

export function rangeOf({ analysis }: FileReport, span: Span, path = analysis.path) {
  const { lines } = (path === analysis.path ? undefined : analysis.project.model(path)) ?? analysis;
  const end = lines.positionOf(span.end);
  return { ...lines.positionOf(span.start), endLine: end.line, endColumn: end.column };
}
