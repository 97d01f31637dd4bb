import { CompletionItemKind, InsertTextFormat, TextEdit, type CompletionItem } from 'vscode-languageserver';
import { features, type Completion } from '../../core';
import type { Snapshot } from '../snapshot';
import { about, type Provider } from './provider';

const KINDS: Record<Completion['kind'], CompletionItemKind> = {
  agent: CompletionItemKind.Class,
  section: CompletionItemKind.Module,
  template: CompletionItemKind.Snippet,
  file: CompletionItemKind.File,
  folder: CompletionItemKind.Folder,
  command: CompletionItemKind.Function,
  property: CompletionItemKind.Property,
  value: CompletionItemKind.Value,
};

/** Editors do not suggest while one types Markdown, so the places where we have something to say are triggers. */
const TRIGGERS = ['`', '/', '>', '→', '@', '#', ' '];

export const completion: Provider = (session) => {
  session.connection.onCompletion(
    about(session, (snapshot, { position, context }) =>
      features
        .completions(snapshot.analysis, snapshot.offsetOf(position))
        .filter((one) => context?.triggerCharacter !== ' ' || mayFollowSpace(one, snapshot))
        .map((one, rank) => itemOf(one, rank, snapshot, session.supports.snippets)),
    ),
  );
  return { completionProvider: { triggerCharacters: TRIGGERS } };
};

/** The first words of any sentence could begin a title, and a list that opened there would swallow the next Enter. */
const mayFollowSpace = ({ kind, span }: Completion, { analysis }: Snapshot): boolean =>
  (kind !== 'section' && kind !== 'template') || analysis.text[span.start] === '#';

function itemOf(one: Completion, rank: number, snapshot: Snapshot, withSnippets: boolean): CompletionItem {
  const snippet = withSnippets ? one.snippet : undefined;
  return {
    label: one.label,
    kind: KINDS[one.kind],
    detail: one.detail,
    filterText: one.filterText,
    sortText: String(rank).padStart(5, '0'),
    textEdit: TextEdit.replace(snapshot.rangeOf(one.span), snippet ?? one.text),
    ...(snippet !== undefined && { insertTextFormat: InsertTextFormat.Snippet }),
  };
}
