import { window, workspace, type TextDocument, type TextEditor, type Uri } from 'vscode';

export const isSameUri = (a: Uri, b: Uri): boolean => a.toString() === b.toString();

/** The document of a file, if the editor has loaded it. */
export const loadedDocument = (uri: Uri): TextDocument | undefined =>
  workspace.textDocuments.find((document) => isSameUri(document.uri, uri));

export const visibleEditor = (uri: Uri): TextEditor | undefined =>
  window.visibleTextEditors.find(({ document }) => isSameUri(document.uri, uri));
