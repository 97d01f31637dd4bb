import {
  CreateFile,
  DeleteFile,
  RenameFile,
  TextDocumentEdit,
  TextEdit,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import type { Change, Edit, FileOperation } from '../core';
import type { Snapshot } from './snapshot';
import type { Supports } from './supports';

export const canApply = ({ operations = [] }: Change, supports: Supports): boolean =>
  operations.every(
    ({ kind }) => supports.documentChanges && supports.fileOperations.some((one) => one === kind),
  );

/** For a change that the client `canApply`. */
export function workspaceEditOf(
  snapshot: Snapshot,
  { edits, operations = [] }: Omit<Change, 'title'>,
  supports: Supports,
): WorkspaceEdit {
  const edited = documentEditsOf(snapshot, edits);
  if (!supports.documentChanges) return { changes: plainChangesOf(edited) };
  return { documentChanges: [...edited, ...operations.flatMap((operation) => stepsOf(snapshot, operation))] };
}

export interface DocumentEdit extends TextDocumentEdit {
  edits: TextEdit[];
}

export function documentEditsOf(snapshot: Snapshot, edits: readonly Edit[]): DocumentEdit[] {
  const byPath = new Map<string, TextEdit[]>();
  for (const { path = snapshot.analysis.path, span, text } of edits) {
    const inFile = byPath.get(path) ?? [];
    inFile.push(TextEdit.replace(snapshot.rangeOf(span, path), text));
    byPath.set(path, inFile);
  }
  return Array.from(byPath, ([path, inFile]) => ({
    textDocument: { uri: snapshot.uriOf(path), version: snapshot.versionOf(path) },
    edits: inFile,
  }));
}

export const plainChangesOf = (edited: readonly DocumentEdit[]): Record<string, TextEdit[]> =>
  Object.fromEntries(edited.map(({ textDocument, edits }) => [textDocument.uri, edits]));

function stepsOf(
  snapshot: Snapshot,
  operation: FileOperation,
): NonNullable<WorkspaceEdit['documentChanges']> {
  const uri = snapshot.uriOf(operation.path);
  switch (operation.kind) {
    case 'create': {
      const content = TextEdit.insert({ line: 0, character: 0 }, operation.text);
      return [CreateFile.create(uri), TextDocumentEdit.create({ uri, version: null }, [content])];
    }
    case 'rename':
      return [RenameFile.create(uri, snapshot.uriOf(operation.to))];
    case 'delete':
      return [DeleteFile.create(uri)];
    case 'encode':
      throw new Error('The protocol has no way to change an encoding.');
  }
}
