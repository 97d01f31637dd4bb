import { Uri, window, workspace } from 'vscode';
import { REPAIRED_TEXT } from '../../../server/src/protocol/loading';
import { loadedDocument } from '../edits/documents';
import { offerToRestore } from '../edits/offer-to-restore';
import type { Server } from '../server';

/** The `encoding` fix. It works on the bytes on disk, and the editor then reads the file again. */
export async function saveAsUtf8(server: Server, file: string): Promise<void> {
  const uri = Uri.parse(file);
  if (loadedDocument(uri)?.isDirty) {
    void window.showWarningMessage('Save or revert your changes first: this fix converts the file on disk.');
    return;
  }
  const original = await workspace.fs.readFile(uri);
  const text = await server.request(REPAIRED_TEXT, { bytes: Buffer.from(original).toString('base64') });
  await workspace.fs.writeFile(uri, Buffer.from(text));
  offerToRestore('The file was saved as UTF-8.', uri, original);
}
