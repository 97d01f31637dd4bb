import { changeFor, previewOf, Refused, runRules } from '../../core';
import { CARRY_OUT, PREVIEW, type Intent } from '../../protocol/preview';
import type { Session } from '../session';
import { workspaceEditOf } from '../workspace-edit';

export function answerPreview(session: Session): void {
  session.answer(PREVIEW, async ({ uri }) => {
    const snapshot = await session.analyze(uri);
    if (!snapshot) return null;
    const { analysis } = snapshot;
    const { agents, handoffs } = analysis.team;
    const sources = [
      analysis,
      ...analysis.ancestors,
      ...handoffs,
      ...agents.flatMap((one) => one.declarations),
    ];
    return {
      preview: previewOf(analysis, runRules(analysis)),
      files: Array.from(
        new Set(sources.map(({ path }) => path)),
        (path) => [path, snapshot.uriOf(path)] as const,
      ),
    };
  });

  session.answer(CARRY_OUT, async ({ uri, intent }) => {
    try {
      await carryOut(session, uri, intent);
      return null;
    } catch (error) {
      if (error instanceof Refused) return error.message;
      throw error;
    }
  });
}

async function carryOut(session: Session, uri: string, intent: Intent): Promise<void> {
  const snapshot = await session.analyze(uri);
  if (!snapshot) throw new Refused('The file cannot be read.');
  const change = changeFor(snapshot.analysis, intent);
  if (change.edits.length === 0 && !change.operations?.length) return;
  const edit = workspaceEditOf(snapshot, change, session.supports);
  const { applied } = await session.connection.workspace.applyEdit({ label: change.title, edit });
  if (!applied)
    throw new Refused('The editor did not take the change. The file may be read-only, or have just changed.');
}
