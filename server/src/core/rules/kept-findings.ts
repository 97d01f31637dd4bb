import { TeamVersions, type FileSnapshot } from '../analysis';
import type { Finding, Rule } from './rule';
import { inOrderOfTheFile, rulesFor, runnerFor } from './run';

/** What one rule found. Fixes are left out, since they hold on to the file's syntax. */
interface Outcome {
  readonly findings: readonly Omit<Finding, 'fixes'>[];
  /** The files whose text it looked at. */
  readonly reads: readonly string[];
}

interface Kept extends Pick<FileSnapshot['inputs'], 'text' | 'secrets' | 'config' | 'customAgents'> {
  readonly inherited: number;
  readonly history: object;
  readonly revision: number;
  readonly outcomes: ReadonlyMap<Rule, Outcome>;
}

const SILENT: Outcome = { findings: [], reads: [] };

/**
 * The findings of closed files, so that an edit elsewhere does not have them parsed again. A rule runs again if a
 * file that it read has changed. All do if the file, its settings, the team around it, the tree or the history has.
 */
export class KeptFindings {
  private readonly files = new Map<string, Kept>();
  private readonly teams = new TeamVersions();

  of(file: FileSnapshot): Finding[] {
    const { path, workspace } = file;
    const { text, secrets, config, customAgents } = file.inputs;
    const history = file.project.history.version;
    const inputs = { text, secrets, config, customAgents, history, inherited: this.teams.inheritedBy(file) };
    const names = Object.keys(inputs) as (keyof typeof inputs)[];
    const known = this.files.get(path);
    const isCurrent =
      known &&
      names.every((name) => known[name] === inputs[name]) &&
      !workspace.hasChangedSince(known.revision, [path]);

    const run = runnerFor(file);
    const outcomes = new Map<Rule, Outcome>();
    const findings = rulesFor(file).flatMap((rule) => {
      const kept = known?.outcomes.get(rule) ?? SILENT;
      const holds = isCurrent && !workspace.hasChangedSince(known.revision, kept.reads);
      const outcome = holds ? kept : outcomeOf(file, () => run(rule));
      if (outcome.findings.length || outcome.reads.length) outcomes.set(rule, outcome);
      return withFixes(outcome, file, rule);
    });

    if (findings.some(ranOutOfTime)) this.files.delete(path);
    else this.files.set(path, { ...inputs, revision: workspace.revision, outcomes });
    return inOrderOfTheFile(findings);
  }

  forget(path: string): void {
    this.files.delete(path);
  }
}

const ranOutOfTime = ({ rule, subject }: Finding) => rule === 'too-complex' && subject === 'time';

function outcomeOf({ path, workspace }: FileSnapshot, run: () => readonly Finding[]): Outcome {
  const { result, reads } = workspace.recordReads(run);
  for (const { related = [] } of result) for (const place of related) reads.add(place.path);
  reads.delete(path);
  return { findings: result.map((finding) => ({ ...finding, fixes: undefined })), reads: [...reads] };
}

/** The rule runs again when a fix is first asked for. */
function withFixes({ findings }: Outcome, file: FileSnapshot, rule: Rule): Finding[] {
  let fresh: readonly Finding[] | undefined;
  return findings.map((finding, index) => ({
    ...finding,
    fixes: () => (fresh ??= runnerFor(file)(rule))[index]?.fixes() ?? [],
  }));
}
