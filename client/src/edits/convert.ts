import { Range, SnippetString, SnippetTextEdit, TextEdit, Uri, WorkspaceEdit } from 'vscode';
import type * as lsp from 'vscode-languageclient';

/** An edit from the server in VS Code's terms, with what it does to each file. */
export interface ConvertedEdit {
  readonly edit: WorkspaceEdit;
  readonly edited: readonly EditedFile[];
  readonly created: readonly Uri[];
  readonly renamed: readonly Uri[];
  readonly deleted: readonly Uri[];
}

export interface EditedFile {
  readonly uri: Uri;
  /** The version that the edits were made for, if the file was open. */
  readonly version: number | null;
  /** Where its first edit begins. */
  readonly start: Range;
  readonly hasTabStops: boolean;
}

type Step = NonNullable<lsp.WorkspaceEdit['documentChanges']>[number];

const isTextStep = (step: Step): step is lsp.TextDocumentEdit => 'textDocument' in step;
const isCreation = (step: Step) => !isTextStep(step) && step.kind === 'create';

/**
 * The protocol creates a file empty and then edits it, which in VS Code leaves it unsaved and takes an undo of its own.
 * Here a new file is created with its text.
 */
export function convertEdit({ documentChanges: steps = [] }: lsp.WorkspaceEdit): ConvertedEdit {
  const edit = new WorkspaceEdit();
  const [edited, created, renamed, deleted]: [EditedFile[], Uri[], Uri[], Uri[]] = [[], [], [], []];
  // New files come first: if one cannot be written, no text has yet been taken out of another.
  for (const step of steps.toSorted((a, b) => Number(isCreation(b)) - Number(isCreation(a)))) {
    if (isTextStep(step)) {
      const uri = Uri.parse(step.textDocument.uri);
      const edits = step.edits.map(textEditOf);
      if (!edits[0] || created.some((one) => one.toString() === uri.toString())) continue;
      edit.set(uri, edits);
      const { start } = edits[0].range;
      const hasTabStops = edits.some((one) => one instanceof SnippetTextEdit);
      edited.push({ uri, version: step.textDocument.version, start: new Range(start, start), hasTabStops });
    } else if (step.kind === 'create') {
      created.push(Uri.parse(step.uri));
      edit.createFile(Uri.parse(step.uri), { contents: Buffer.from(textOfNewFile(step.uri, steps)) });
    } else if (step.kind === 'rename') {
      renamed.push(Uri.parse(step.oldUri));
      edit.renameFile(Uri.parse(step.oldUri), Uri.parse(step.newUri));
    } else {
      deleted.push(Uri.parse(step.uri));
      edit.deleteFile(Uri.parse(step.uri));
    }
  }
  return { edit, edited, created, renamed, deleted };
}

const textOfNewFile = (uri: string, steps: readonly Step[]): string =>
  steps
    .flatMap((step) => (isTextStep(step) && step.textDocument.uri === uri ? step.edits : []))
    .map((edit) => ('newText' in edit ? edit.newText : ''))
    .join('');

function textEditOf(edit: lsp.TextDocumentEdit['edits'][number]): TextEdit | SnippetTextEdit {
  const { start, end } = edit.range;
  const range = new Range(start.line, start.character, end.line, end.character);
  if ('newText' in edit) return new TextEdit(range, edit.newText);
  // `keepWhitespace` is newer than the oldest VS Code that we support, which ignores it.
  return Object.assign(new SnippetTextEdit(range, new SnippetString(edit.snippet.value)), {
    keepWhitespace: true,
  });
}
