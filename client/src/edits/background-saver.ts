import {
  Disposable,
  window,
  workspace,
  type TextDocument,
  type TextDocumentChangeEvent,
  type Uri,
} from 'vscode';
import { loadedDocument, showFile, visibleEditor } from './documents';

/** A file that is about to be edited. */
export interface FileToSave {
  readonly uri: Uri;
  readonly text: string;
  readonly maySave: boolean;
}

const load = (uris: readonly Uri[]) => Promise.all(uris.map(async (uri) => workspace.openTextDocument(uri)));

/**
 * VS Code takes a file for saved if an edit is undone while it is being written, though the disk has the edit.
 * Only an editor's own save writes such a file again.
 */
async function forceSave(uri: Uri): Promise<void> {
  await showFile(uri);
  await workspace.save(uri);
}

/** Saves our edits to files that the author cannot see. Otherwise a finding would clear while the disk is unchanged. */
export class BackgroundSaver implements Disposable {
  /** For each file that we saved, its text before and after our edit. */
  private readonly savedTexts = new Map<string, readonly string[]>();
  private readonly listener = Disposable.from(
    workspace.onDidChangeTextDocument((event) => this.followUndo(event)),
    workspace.onDidCloseTextDocument((document) => this.keepLoaded(document)),
  );

  /** Call it before the edit. */
  async hiddenAmong(uris: readonly Uri[]): Promise<FileToSave[]> {
    const documents = await load(uris.filter((uri) => !visibleEditor(uri)));
    return documents.map((one) => ({ uri: one.uri, text: one.getText(), maySave: !one.isDirty }));
  }

  /** Call it before an edit that must reach the disk whole. */
  async all(uris: readonly Uri[]): Promise<FileToSave[]> {
    return (await load(uris)).map((one) => ({ uri: one.uri, text: one.getText(), maySave: true }));
  }

  /** Call it after the edit. A file with unsaved work of the author's, or that cannot be saved, is shown instead. */
  async saveOrShow(files: readonly FileToSave[]): Promise<void> {
    for (const { uri, text, maySave } of files) {
      const document = loadedDocument(uri);
      if (!document?.isDirty || document.getText() === text) continue;
      if (!maySave || !(await this.save(document, text)))
        await window.showTextDocument(document, { preview: false });
    }
  }

  dispose(): void {
    this.listener.dispose();
  }

  private async save(document: TextDocument, before: string): Promise<boolean> {
    const edited = document.getText();
    const isSaved = await document.save();
    const isUndone = document.getText() === before;
    if (!isSaved && !isUndone) return false;
    this.savedTexts.set(document.uri.toString(), [before, edited]);
    if (isUndone) await forceSave(document.uri);
    return true;
  }

  /**
   * VS Code unloads a hidden file after three minutes, and then passes over it in an undo. Undoing a merge would
   * delete the new AGENTS.md, and leave CLAUDE.md with nothing but its import.
   */
  private keepLoaded(document: TextDocument): void {
    const key = document.uri.toString();
    const forget = () => this.savedTexts.delete(key);
    if (this.savedTexts.get(key)?.[1] !== document.getText()) forget();
    else workspace.openTextDocument(document.uri).then(undefined, forget);
  }

  /** An undo or redo of an edit that we saved is saved too, so that one undo restores the disk. */
  private followUndo({ document, reason }: TextDocumentChangeEvent): void {
    const key = document.uri.toString();
    if (reason !== undefined && this.savedTexts.get(key)?.includes(document.getText())) void document.save();
  }
}
