import { AGENT_TOOLS, effectOn, exportChoices, planExport } from '../../core';
import { AGENT_FILES, EXPORT_CHOICES } from '../../protocol/agent-files';
import type { Session } from '../session';
import { workspaceEditOf } from '../workspace-edit';

export function answerAgentFiles(session: Session): void {
  session.answer(EXPORT_CHOICES, async ({ uri }) => {
    const analysis = (await session.analyze(uri))?.analysis;
    return analysis?.role === 'instructions'
      ? exportChoices(analysis, analysis.workspace)
      : { tools: [], agents: [] };
  });

  session.answer(AGENT_FILES, async ({ uri, tools, readOnly }) => {
    const snapshot = await session.analyze(uri);
    if (!snapshot) return { files: [], edit: {}, conflicts: ['The file cannot be read.'], notes: [] };
    const { analysis } = snapshot;
    const plan = planExport(analysis, analysis.workspace, {
      tools: AGENT_TOOLS.filter((tool) => tools.includes(tool)),
      readOnly,
    });
    return {
      files: plan.files.map((file) => ({ uri: snapshot.uriOf(file.path), change: effectOn(file) })),
      edit: workspaceEditOf(snapshot, plan, session.supports),
      conflicts: plan.conflicts,
      notes: plan.notes,
    };
  });
}
