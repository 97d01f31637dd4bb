import { commands, Uri, window, workspace } from 'vscode';
import { COMMANDS } from '../../../server/src/protocol/editor';
import { MERGE_PREVIEW, type MergePreview } from '../../../server/src/protocol/merge';
import { withoutLinks } from '../panel/notices';
import type { Server } from '../server';
import { pickFolder } from './pick-folder';

const SCHEME = 'agentsmd-merge';
const TITLE = 'Merge into AGENTS.md';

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
  if (JSON.stringify(await ask()) !== JSON.stringify(preview))
    return void window.showWarningMessage(
      'Nothing was merged: a file has changed since the preview. Try again.',
    );
  await apply(preview);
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
  const provider = workspace.registerTextDocumentContentProvider(SCHEME, {
    provideTextDocumentContent: (uri) => texts.get(uri.toString()),
  });
  try {
    await commands.executeCommand('vscode.changes', TITLE, changes);
    // A warning with a button stays until it is answered, and leaves the preview free to be scrolled.
    const answer = await window.showWarningMessage(withoutLinks(notes.join(' ')), 'Merge', 'Cancel');
    const tabs = window.tabGroups.all
      .flatMap((group) => group.tabs)
      .filter(({ label }) => label.startsWith(TITLE));
    await window.tabGroups.close(tabs);
    return answer === 'Merge';
  } finally {
    provider.dispose();
  }
}

/** Every file is saved: the others are gone from the disk at once, so an unsaved AGENTS.md would hold the only copy. */
async function apply({ files, edit }: MergePreview): Promise<void> {
  await commands.executeCommand(COMMANDS.applyEdit, edit);
  const written = files.flatMap(({ uri, after }) => (after === undefined ? [] : Uri.parse(uri)));
  for (const uri of written) await workspace.save(uri);
  const target = written.find(({ path }) => path.endsWith('/AGENTS.md'));
  if (target) await window.showTextDocument(target, { preview: false });
}
