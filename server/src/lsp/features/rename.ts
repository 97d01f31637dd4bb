import { features } from '../../core';
import { workspaceEditOf } from '../workspace-edit';
import { about, type Provider } from './provider';

export const rename: Provider = (session) => {
  const { connection, supports } = session;
  connection.onPrepareRename(
    about(session, (snapshot, { position }) => {
      const target = features.renameTarget(snapshot.analysis, snapshot.offsetOf(position));
      return target && snapshot.rangeOf(target);
    }),
  );
  connection.onRenameRequest(
    about(session, (snapshot, { position, newName }) => {
      const edits = features.rename(snapshot.analysis, snapshot.offsetOf(position), newName);
      // With no answer from us, the editor's own rename of headings and links gets its turn.
      return edits.length ? workspaceEditOf(snapshot, { edits }, supports) : undefined;
    }),
  );
  return { renameProvider: supports.prepareRename ? { prepareProvider: true } : true };
};
