import { window } from 'vscode';

/** A notification turns `[text](command:…)` into a link, and these messages may quote a file. */
export function showProblem(problem: unknown): void {
  const message = problem instanceof Error ? problem.message : String(problem);
  void window.showWarningMessage(message.replaceAll('](', '] ('));
}
