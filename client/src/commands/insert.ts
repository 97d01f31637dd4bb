import { Range, Selection, SnippetString, TextEditorRevealType, window, type TextEditor } from 'vscode';
import {
  DIAGRAM_INSERTION,
  SECTION_INSERTIONS,
  SNIPPET_CHOICES,
  type Insertion,
} from '../../../server/src/protocol/editor';
import type { Server } from '../server';
import { pickSnippet } from './pick-snippet';

export async function insertSnippet(editor: TextEditor, server: Server): Promise<void> {
  const choices = server.request(SNIPPET_CHOICES, { uri: editor.document.uri.toString() });
  const snippet = await pickSnippet(choices, 'It goes on lines of its own, at the cursor');
  if (snippet) await onItsOwnLines(snippet, editor);
}

function onItsOwnLines(snippet: SnippetString, editor: TextEditor): Thenable<boolean> {
  const line = editor.document.lineAt(editor.selection.active);
  if (line.isEmptyOrWhitespace) return editor.insertSnippet(snippet);
  const below = line.rangeIncludingLineBreak.end;
  const isLastLine = below.line === line.lineNumber;
  const isSection = snippet.value.trimEnd().includes('\n');
  const gap = (isLastLine ? '\n' : '') + (isSection ? '\n' : '');
  return editor.insertSnippet(new SnippetString(gap + snippet.value), below);
}

export async function addSection(editor: TextEditor, server: Server): Promise<void> {
  const { uri, version } = editor.document;
  const sections = await server.request(SECTION_INSERTIONS, { uri: uri.toString() });
  if (!sections.length) return void window.showInformationMessage('There is no standard section to add.');
  const section = await window.showQuickPick(sections, { placeHolder: 'It goes in at its proper place' });
  if (section) await apply(section, editor, version);
}

export async function insertDiagram(editor: TextEditor, server: Server): Promise<void> {
  const { uri, version } = editor.document;
  const { line, character } = editor.selection.active;
  const diagram = await server.request(DIAGRAM_INSERTION, {
    uri: uri.toString(),
    position: { line, character },
  });
  if (diagram) await apply(diagram, editor, version);
  else void window.showInformationMessage('This file has no handoffs to draw, or already has a diagram.');
}

/** Makes the edits that were worked out for one version of the file, and takes the user to them. */
async function apply({ edits }: Insertion, editor: TextEditor, version: number): Promise<void> {
  if (editor.document.version !== version)
    throw new Error('The file changed meanwhile. Run the command again.');
  const replacements = edits.map(({ range: { start, end }, newText }) => ({
    range: new Range(start.line, start.character, end.line, end.character),
    newText,
  }));
  await editor.edit((builder) => {
    for (const { range, newText } of replacements) builder.replace(range, newText);
  });
  const [first] = replacements;
  if (!first) return;
  const { document } = editor;
  const blankLines = document.getText().slice(document.offsetAt(first.range.start)).search(/\S/);
  const start = document.positionAt(document.offsetAt(first.range.start) + blankLines);
  editor.selection = new Selection(start, start);
  editor.revealRange(editor.selection, TextEditorRevealType.InCenterIfOutsideViewport);
}
