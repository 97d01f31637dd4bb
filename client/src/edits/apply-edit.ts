import { TextEditorRevealType, window, workspace, type Uri } from 'vscode';
import type * as lsp from 'vscode-languageclient';
import type { BackgroundSaver } from './background-saver';
import { convertEdit, type ConvertedEdit } from './convert';
import { isSameUri, loadedDocument, showFile } from './documents';
import { offerToRestore } from './offer-to-restore';

export interface EditOptions {
  /** Also saves the files that are in view, and those with unsaved work. */
  readonly savesAll?: boolean;
}

/** Applies an edit from the server as one undo step, and takes the author to it. False if it was not applied. */
export async function applyEdit(
  serverEdit: lsp.WorkspaceEdit,
  saver: BackgroundSaver,
  { savesAll }: EditOptions = {},
): Promise<boolean> {
  const converted = convertEdit(serverEdit);
  const { edit, edited, deleted } = converted;
  const active = window.activeTextEditor?.document.uri;
  const isElsewhere = active !== undefined && !changes(converted, active);

  // VS Code makes tab stops only in the active editor.
  const draft = edited.find(({ hasTabStops }) => hasTabStops);
  const draftEditor = draft && (await showFile(draft.uri));
  const uris = edited.map(({ uri }) => uri);
  const toSave = await (savesAll ? saver.all(uris) : saver.hiddenAmong(uris));
  const contents = await Promise.all(
    deleted.map(async (uri) => ({ uri, bytes: await workspace.fs.readFile(uri) })),
  );

  const isCurrent = edited.every(
    ({ uri, version }) => version === null || version === loadedDocument(uri)?.version,
  );
  if (!isCurrent || !(await workspace.applyEdit(edit))) return false;
  await saver.saveOrShow(toSave);

  if (draftEditor) draftEditor.revealRange(draftEditor.selection, TextEditorRevealType.InCenter);
  else if (isElsewhere) await showWhereUndoActs(converted, contents);
  return true;
}

const changes = ({ edited, renamed, deleted }: ConvertedEdit, file: Uri): boolean =>
  [...edited.map(({ uri }) => uri), ...renamed, ...deleted].some((uri) => isSameUri(uri, file));

/** Undo acts on the active file, and would take back the author's own typing if the change was all elsewhere. */
async function showWhereUndoActs(
  { edited: [edited], created: [created] }: ConvertedEdit,
  deleted: readonly { uri: Uri; bytes: Uint8Array }[],
): Promise<void> {
  if (edited) await showFile(edited.uri, edited.start);
  else if (created) await showFile(created);
  else for (const { uri, bytes } of deleted) offerToRestore('The file was deleted.', uri, bytes);
}
