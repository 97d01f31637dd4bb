import { Uri, window, workspace } from 'vscode';
import { REPAIRED_TEXT } from '../../../server/src/protocol/loading';
import type { Server } from '../server';

/** The `encoding` fix. It works on the bytes on disk, and the editor then reads the file again. */
export async function saveAsUtf8(server: Server, file: string): Promise<void> {
  const uri = Uri.parse(file);
  if (
    workspace.textDocuments.some((document) => document.isDirty && document.uri.toString() === uri.toString())
  ) {
    void window.showWarningMessage('Save or revert your changes first: this fix converts the file on disk.');
    return;
  }
  const bytes = Buffer.from(await workspace.fs.readFile(uri)).toString('base64');
  await workspace.fs.writeFile(uri, Buffer.from(await server.request(REPAIRED_TEXT, { bytes })));
}
