import { window, workspace, type Uri } from 'vscode';

/** The workspace's one folder, or else one that the author picks. */
export async function pickFolder(openLabel: string): Promise<Uri | undefined> {
  const [first, second] = workspace.workspaceFolders ?? [];
  if (second) return (await window.showWorkspaceFolderPick())?.uri;
  if (first) return first.uri;
  return (await window.showOpenDialog({ canSelectFiles: false, canSelectFolders: true, openLabel }))?.[0];
}
