import {
  ViewColumn,
  window,
  workspace,
  type Range,
  type TextDocument,
  type TextEditor,
  type Uri,
} from 'vscode';

export const isSameUri = (a: Uri, b: Uri): boolean => a.toString() === b.toString();

/** The document of a file, if the editor has loaded it. */
export const loadedDocument = (uri: Uri): TextDocument | undefined =>
  workspace.textDocuments.find((document) => isSameUri(document.uri, uri));

export const visibleEditor = (uri: Uri): TextEditor | undefined =>
  window.visibleTextEditors.find(({ document }) => isSameUri(document.uri, uri));

/** The file goes where text is shown already, so that it never covers the panel. */
export function showFile(uri: Uri, selection?: Range): Thenable<TextEditor> {
  const editors = [visibleEditor(uri), window.activeTextEditor, ...window.visibleTextEditors];
  const freeColumn = window.tabGroups.activeTabGroup.tabs.length ? ViewColumn.Beside : ViewColumn.Active;
  return window.showTextDocument(uri, {
    viewColumn: editors.find((editor) => editor?.viewColumn)?.viewColumn ?? freeColumn,
    preview: false,
    selection,
  });
}
