import { commands, window, workspace, type Uri } from 'vscode';

/** A notification turns `[text](command:…)` into a link, and these messages may quote a file. */
export const withoutLinks = (message: string) => message.replaceAll('](', '] (');

export function showProblem(problem: unknown): void {
  void window.showWarningMessage(withoutLinks(problem instanceof Error ? problem.message : String(problem)));
}

/** Says where a file went, after `lead`, and offers to open it. */
export function showSaved(lead: string, file: Uri): void {
  void window
    .showInformationMessage(withoutLinks(`${lead} ${workspace.asRelativePath(file)}.`), 'Open')
    .then((choice) => choice && commands.executeCommand('vscode.open', file));
}
