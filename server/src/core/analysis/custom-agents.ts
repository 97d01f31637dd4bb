import { customTeamOf, readAgentFile, type CustomAgent, type CustomTeam } from '../team';
import { roleOf, type Secrets, type Workspace } from '../workspace';

const customAgentPaths = (workspace: Workspace): string[] =>
  workspace.tree.files
    .filter((path) => /\.(?:md|toml)$/.test(path) && roleOf(path) === 'custom-agent')
    .sort();

interface Known {
  /** Nothing if it cannot be read. */
  readonly text?: string;
  readonly file: CustomAgent | undefined;
}

/** The custom agents of a repository, as every file's team draws on them. A file is read again only if it changes. */
export class CustomAgents {
  private known = new Map<string, Known>();
  private team = customTeamOf([]);
  private readAt = '';

  constructor(
    private readonly workspace: Workspace,
    private readonly secrets: Secrets,
  ) {}

  get paths(): readonly string[] {
    return this.workspace.deriveFromNames(customAgentPaths);
  }

  /** The same object until an agent comes, goes or has its keys edited. */
  get current(): CustomTeam {
    const now = `${this.workspace.revision} ${this.secrets.revision}`;
    if (this.readAt === now) return this.team;
    this.readAt = now;
    this.known = new Map(this.paths.map((path) => [path, this.read(path)]));
    const files = [...this.known.values()].flatMap(({ file }) => file ?? []);
    return (this.team = customTeamOf(files, this.team));
  }

  private read(path: string): Known {
    const source = this.workspace.read(path);
    if (!source) return { file: undefined };
    const [text, known] = [this.secrets.mask(path, source), this.known.get(path)];
    if (known?.text === text) return known;
    const file = readAgentFile(path, text);
    return { text, file: JSON.stringify(file) === JSON.stringify(known?.file) ? known?.file : file };
  }
}
