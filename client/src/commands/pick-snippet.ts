import { SnippetString, window } from 'vscode';
import type { SnippetChoice } from '../../../server/src/protocol/editor';

export async function pickSnippet(
  choices: Promise<readonly SnippetChoice[]>,
  placeHolder: string,
): Promise<SnippetString | undefined> {
  const items = choices.then((all) =>
    all.map(({ label, description, snippet }) => ({ label, detail: description, snippet })),
  );
  const picked = await window.showQuickPick(items, { placeHolder, matchOnDetail: true });
  return picked && new SnippetString(picked.snippet);
}
