import { noDeadline } from '../syntax';
import { customTeamOf, readAgentFile } from '../team';
import type { Analysis, Project } from './analysis';
import type { Model } from './model';
import { ParsedFiles } from './parsed-files';
import { FileSnapshot } from './snapshot';

function asSnapshot(model: Model): FileSnapshot {
  if (model instanceof FileSnapshot) return model;
  throw new Error(`${model.path} is not a snapshot.`);
}

/**
 * The analysis that a file would have if it, and any others, had other texts. The workspace is not touched, so an edit
 * can be read back before it is made. The texts are masked, like those of the models; `source` stays the old one.
 */
export function supposing(analysis: Analysis, texts: ReadonlyMap<string, string>): Analysis {
  const { workspace, project: real } = analysis;
  const parsed = new ParsedFiles(workspace);
  const custom = asSnapshot(analysis).inputs.customAgents;
  const files = custom.files.flatMap((file) => {
    const text = texts.get(file.path);
    return text === undefined ? file : (readAgentFile(file.path, text) ?? []);
  });
  const customAgents = customTeamOf(files, custom);
  const snapshots = new Map<string, FileSnapshot>();
  const project: Project = {
    files: () => real.files(),
    history: real.history,
    configuration: real.configuration,
    model(path) {
      const model = real.model(path);
      return model && supposed(asSnapshot(model));
    },
  };

  function supposed(old: FileSnapshot): FileSnapshot {
    const { path, inputs } = old;
    const known = snapshots.get(path);
    if (known) return known;
    const text = texts.get(path) ?? inputs.text;
    const parent = inputs.parent && supposed(inputs.parent);
    // With the real file as its earlier version, only what differs is parsed.
    parsed.keep(path, { owner: old, outline: old, earlierTeam: old.team, earlierFlow: undefined });
    const services = { workspace, project, parsed, deadline: noDeadline };
    const snapshot = new FileSnapshot({ ...inputs, text, parent, customAgents }, services);
    snapshots.set(path, snapshot);
    return snapshot;
  }
  return supposed(asSnapshot(analysis));
}
