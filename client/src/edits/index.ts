import { commands, window, workspace, type ExtensionContext, type FileRenameEvent, type Uri } from 'vscode';
import type { WorkspaceEdit, WorkspaceMiddleware } from 'vscode-languageclient';
import { COMMANDS } from '../../../server/src/protocol/editor';
import { applyEdit, type EditOptions } from './apply-edit';
import { BackgroundSaver, type FileToSave } from './background-saver';

/** Takes over the edits that come from the server: by a fix, from the panel, and when a file is moved. */
export function activateEdits(context: ExtensionContext): WorkspaceMiddleware {
  const saver = new BackgroundSaver();
  let editedForMove: FileToSave[] = [];

  context.subscriptions.push(
    saver,
    commands.registerCommand(COMMANDS.applyEdit, async (edit: WorkspaceEdit, options?: EditOptions) => {
      if (await applyEdit(edit, saver, options)) return true;
      void window.showWarningMessage(
        'Nothing was changed: a file is read-only, or has just changed. Try again.',
      );
      return false;
    }),
    workspace.onDidRenameFiles((event) =>
      saver.saveOrShow(editedForMove.splice(0).map((file) => ({ ...file, uri: afterMove(file.uri, event) }))),
    ),
  );
  return {
    handleApplyEdit: async ({ edit }) => ({ applied: await applyEdit(edit, saver) }),
    willRenameFiles: async (event, next) => {
      const edit = await next(event);
      editedForMove = await saver.hiddenAmong(edit?.entries().map(([uri]) => uri) ?? []);
      return edit;
    },
  };
}

function afterMove(uri: Uri, { files }: FileRenameEvent): Uri {
  const move = files.find(({ oldUri }) => `${uri.path}/`.startsWith(`${oldUri.path}/`));
  return move ? uri.with({ path: move.newUri.path + uri.path.slice(move.oldUri.path.length) }) : uri;
}
