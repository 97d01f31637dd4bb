import { readBaseline, type ConfigProblem, type Configuration } from '../config';
import type { Deadline } from '../syntax';
import {
  BASELINE_FILE,
  folderOf,
  foldersUpFrom,
  inFolder,
  nameOf,
  roleOf,
  type Secrets,
  type Source,
  type Workspace,
} from '../workspace';
import type { Project } from './analysis';
import { CustomAgents } from './custom-agents';
import { ParsedFiles } from './parsed-files';
import { FileSnapshot, type Services } from './snapshot';

/** An override takes the place of the file beside it. */
const INHERITED_NAMES = ['AGENTS.override.md', 'AGENTS.md'];

/** Gives the snapshot of each file: the same one until the file, or one that it draws on, changes. */
export class Snapshots {
  readonly customAgents: CustomAgents;
  private readonly latest = new Map<string, FileSnapshot>();
  private readonly services: Services;

  constructor(
    private readonly workspace: Workspace,
    private readonly configuration: Configuration,
    private readonly secrets: Secrets,
    { project, deadline }: { project: Project; deadline: Deadline },
  ) {
    this.customAgents = new CustomAgents(workspace, secrets);
    this.services = { workspace, project, deadline, parsed: new ParsedFiles(workspace) };
  }

  /** The file and the instruction files above it. */
  chainOf(path: string): string[] {
    const chain = [];
    for (let file: string | undefined = path; file; file = this.parentOf(file)) chain.push(file);
    return chain;
  }

  of(path: string): FileSnapshot | undefined {
    const source = this.workspace.read(path);
    if (!source) {
      this.latest.delete(path);
      this.services.parsed.drop(path);
      return undefined;
    }
    const parentPath = this.parentOf(path);
    const inputs = {
      source,
      secrets: this.secrets.in(path, source),
      config: this.configuration.of(path),
      parent: parentPath === undefined ? undefined : this.of(parentPath),
      customAgents: this.customAgents.current,
    };
    const known = this.latest.get(path);
    const names = Object.keys(inputs) as (keyof typeof inputs)[];
    if (known && names.every((name) => known.inputs[name] === inputs[name])) return known;

    const role = roleOf(path);
    const text = this.secrets.mask(path, source);
    const configProblems = role === 'config' ? this.problemsIn(path, source) : [];
    const snapshot = new FileSnapshot({ ...inputs, path, role, text, configProblems }, this.services);
    this.latest.set(path, snapshot);
    return snapshot;
  }

  /** Has a file parsed again if that once ran out of time, and the machine may have recovered. */
  retry(path: string): void {
    if (this.services.parsed.of(path)?.outline.syntax.isWorthRetrying) this.latest.delete(path);
  }

  private problemsIn(path: string, source: Source): readonly ConfigProblem[] {
    return (nameOf(path) === BASELINE_FILE ? readBaseline(source) : this.configuration.read(source)).problems;
  }

  /** The nearest instruction file in a folder above. */
  private parentOf(path: string): string | undefined {
    const own = this.workspace.realPath(path);
    return foldersUpFrom(folderOf(path))
      .slice(1)
      .flatMap((folder) => INHERITED_NAMES.map((name) => inFolder(folder, name)))
      .find((file) => this.workspace.read(file) && this.workspace.realPath(file) !== own);
  }
}
