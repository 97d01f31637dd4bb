import { window, workspace, type Uri } from 'vscode';

/** An Undo button, for a change to a file's bytes that no editor's undo stack can hold. */
export function offerToRestore(message: string, uri: Uri, bytes: Uint8Array): void {
  const read = () =>
    workspace.fs.readFile(uri).then(
      (now) => Buffer.from(now).toString('base64'),
      () => undefined,
    );
  const changed = read();
  void window.showInformationMessage(message, 'Undo').then(async (choice) => {
    if (!choice) return;
    if ((await read()) === (await changed)) await workspace.fs.writeFile(uri, bytes);
    else void window.showWarningMessage('The file has changed since, so it was left as it is.');
  });
}
