import { window, workspace, type Disposable, type TextDocumentChangeEvent, type Uri } from 'vscode';
import { loadedDocument, visibleEditor } from './documents';

/** A file that is about to be edited while no editor shows it. */
export interface HiddenFile {
  readonly uri: Uri;
  readonly text: string;
  readonly wasDirty: boolean;
}

/** Saves our edits to files that the author cannot see. Otherwise a finding would clear while the disk is unchanged. */
export class BackgroundSaver implements Disposable {
  /** For each file that we saved, its text before and after our edit. */
  private readonly savedTexts = new Map<string, readonly string[]>();
  private readonly listener = workspace.onDidChangeTextDocument((event) => this.followUndo(event));

  /** Call it before the edit. */
  async hiddenAmong(uris: readonly Uri[]): Promise<HiddenFile[]> {
    const hidden = uris.filter((uri) => !visibleEditor(uri));
    const documents = await Promise.all(hidden.map(async (uri) => workspace.openTextDocument(uri)));
    return documents.map((one) => ({ uri: one.uri, text: one.getText(), wasDirty: one.isDirty }));
  }

  /** Call it after the edit. A file with unsaved work of the author's, or that cannot be saved, is shown instead. */
  async saveOrShow(files: readonly HiddenFile[]): Promise<void> {
    for (const { uri, text, wasDirty } of files) {
      const document = loadedDocument(uri);
      if (!document?.isDirty || document.getText() === text) continue;
      const edited = document.getText();
      if (!wasDirty && (await document.save())) this.savedTexts.set(uri.toString(), [text, edited]);
      else await window.showTextDocument(document, { preview: false });
    }
  }

  dispose(): void {
    this.listener.dispose();
  }

  /** An undo or redo of an edit that we saved is saved too, so that one undo restores the disk. */
  private followUndo({ document, reason }: TextDocumentChangeEvent): void {
    const key = document.uri.toString();
    if (reason !== undefined && this.savedTexts.get(key)?.includes(document.getText())) void document.save();
  }
}
