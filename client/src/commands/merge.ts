import { commands, Uri, window, workspace } from 'vscode';
import { COMMANDS } from '../../../server/src/protocol/editor';
import { MERGE_PREVIEW, type MergePreview } from '../../../server/src/protocol/merge';
import { loadedDocument, showFile } from '../edits/documents';
import { withoutLinks } from '../panel/notices';
import type { Server } from '../server';
import { pickFolder } from './pick-folder';

const SCHEME = 'agentsmd-merge';
const TITLE = 'Merge into AGENTS.md';
/** The preview does not wrap plain text, and gives it half the width. */
const SUMMARY_LINE = /(?=.{51})(.{1,50}) /g;

let previews = 0;

/** Shows what merging would do to each file, and does it as one undo step if the author agrees. */
export async function merge(server: Server, clicked: Uri | undefined): Promise<void> {
  const folder = clicked ?? (await pickFolder('Merge here'));
  if (!folder) return;
  const ask = () => server.request(MERGE_PREVIEW, { uri: folder.toString() });
  const preview = await ask();
  if ('refusal' in preview)
    return void window.showWarningMessage(withoutLinks(`Nothing was merged. ${preview.refusal}.`));
  if (!preview.files.length)
    return void window.showInformationMessage(
      'Nothing to merge: no other file holds instructions that are always loaded.',
    );

  if (!(await isAgreed(preview))) return;
  const latest = await ask();
  if ('refusal' in latest || JSON.stringify(latest.files) !== JSON.stringify(preview.files))
    return void window.showWarningMessage(
      'Nothing was merged: a file has changed since the preview. Try again.',
    );
  const unsaved = unsavedAmong(latest);
  if (unsaved.length)
    return void window.showWarningMessage(
      withoutLinks(`Nothing was merged. Save ${unsaved.join(', ')} first.`),
    );
  await apply(latest);
}

async function isAgreed({ files, notes }: MergePreview): Promise<boolean> {
  const texts = new Map<string, string>();
  const shown = (uri: string, side: string, text: string | undefined) => {
    if (text === undefined) return undefined;
    const copy = Uri.parse(uri).with({ scheme: SCHEME, query: `${side}-${previews}` });
    texts.set(copy.toString(), text);
    return copy;
  };
  previews += 1;
  const changes = files.map(({ uri, before, after }) => [
    Uri.parse(uri),
    shown(uri, 'before', before),
    shown(uri, 'after', after),
  ]);
  const summary = Uri.from({ scheme: SCHEME, path: '/What the merge does', query: String(previews) });
  texts.set(summary.toString(), notes.join('\n\n').replace(SUMMARY_LINE, '$1\n'));
  const provider = workspace.registerTextDocumentContentProvider(SCHEME, {
    provideTextDocumentContent: (uri) => texts.get(uri.toString()),
  });
  try {
    await commands.executeCommand('vscode.changes', TITLE, [[summary, undefined, summary], ...changes]);
    // A notification would slide away, buttons and all, while the author is still reading.
    const answer = await window.showQuickPick(['Merge', 'Cancel'], {
      placeHolder: 'Merge as shown? You can scroll the preview first.',
      ignoreFocusOut: true,
    });
    const tabs = window.tabGroups.all
      .flatMap((group) => group.tabs)
      .filter(({ label }) => label.startsWith(TITLE));
    await window.tabGroups.close(tabs);
    return answer === 'Merge';
  } finally {
    provider.dispose();
  }
}

/** The server reads some kinds of file from the disk alone, and merging one would drop what is typed into it. */
const unsavedAmong = ({ files }: MergePreview) =>
  files.flatMap(({ uri, before }) => {
    const document = loadedDocument(Uri.parse(uri));
    return document?.isDirty && document.getText() !== before ? workspace.asRelativePath(document.uri) : [];
  });

/** Every file is saved: the others are gone from the disk at once, so an unsaved AGENTS.md would hold the only copy. */
async function apply({ files, edit }: MergePreview): Promise<void> {
  if (!(await commands.executeCommand(COMMANDS.applyEdit, edit, { savesAll: true }))) return;
  const target = files.map(({ uri }) => Uri.parse(uri)).find(({ path }) => path.endsWith('/AGENTS.md'));
  if (target) await showFile(target);
  void window.showInformationMessage('Merged and saved. One undo in AGENTS.md takes it all back.');
}
