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
  readonly revision: number;
  readonly outcomes: ReadonlyMap<Rule, Outcome>;
}

const SILENT: Outcome = { findings: [], reads: [] };

/**
 * The findings of closed files, so that an edit elsewhere does not have them parsed again. A rule runs again if a
 * file that it read has changed. All do if the file, its settings, the team around it or the tree has.
 */
export class KeptFindings {
  private readonly files = new Map<string, Kept>();
  private readonly teams = new TeamVersions();

  of(file: FileSnapshot): Finding[] {
    const { path, workspace } = file;
    const { text, secrets, config, customAgents } = file.inputs;
    const inputs = { text, secrets, config, customAgents, inherited: this.teams.inheritedBy(file) };
    const names = Object.keys(inputs) as (keyof typeof inputs)[];
    const known = this.files.get(path);
    const isCurrent =
      known &&
      names.every((name) => known[name] === inputs[name]) &&
      !workspace.hasChangedSince(known.revision, [path]);

    const run = runnerFor(file);
    const outcomes = new Map<Rule, Outcome>();
    const findings = rulesFor(file).flatMap((rule) => {
      const kept = isCurrent ? (known.outcomes.get(rule) ?? SILENT) : undefined;
      if (kept && !workspace.hasChangedSince(known?.revision ?? 0, kept.reads)) {
        if (kept !== SILENT) outcomes.set(rule, kept);
        return withFixes(kept, () => run(rule));
      }
      const { result, reads } = workspace.recordReads(() => run(rule));
      for (const { related = [] } of result) for (const place of related) reads.add(place.path);
      reads.delete(path);
      if (result.length || reads.size)
        outcomes.set(rule, { findings: result.map(withoutFixes), reads: [...reads] });
      return result;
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

const withoutFixes = (finding: Finding) => ({ ...finding, fixes: undefined });

function withFixes({ findings }: Outcome, runAgain: () => readonly Finding[]): Finding[] {
  let fresh: readonly Finding[] | undefined;
  return findings.map((finding, index) => ({
    ...finding,
    fixes: () => (fresh ??= runAgain())[index]?.fixes() ?? [],
  }));
}
