import { readOutline, type Outline } from '../sections';
import { readEnvelope } from '../syntax';
import { readCustomTeam, type CustomTeam } from '../team';
import { roleOf, type Secrets, type Workspace } from '../workspace';

const customAgentPaths = (workspace: Workspace): string[] =>
  workspace.tree.files.filter((path) => path.endsWith('.md') && roleOf(path) === 'custom-agent').sort();

/** The custom agents of a repository, as every file's team draws on them: only their front matter counts. */
export class CustomAgents {
  private heads: readonly Outline[] = [];
  private team = readCustomTeam([]);
  private readAt = '';

  constructor(
    private readonly workspace: Workspace,
    private readonly secrets: Secrets,
  ) {}

  get paths(): readonly string[] {
    return this.workspace.deriveFromNames(customAgentPaths);
  }

  /** The same object until an agent comes, goes or has its front matter edited. */
  get current(): CustomTeam {
    const now = `${this.workspace.revision} ${this.secrets.revision}`;
    if (this.readAt === now) return this.team;
    this.readAt = now;
    const known = new Map(this.heads.map((head) => [head.path, head]));
    this.heads = this.paths.flatMap((path) => this.headOf(path, known.get(path)) ?? []);
    return (this.team = readCustomTeam(this.heads, this.team));
  }

  private headOf(path: string, known: Outline | undefined): Outline | undefined {
    const source = this.workspace.read(path);
    if (!source) return undefined;
    const text = this.secrets.mask(path, source);
    const { frontMatter, body } = readEnvelope(text);
    const head = frontMatter ? text.slice(0, body.start) : '';
    return known?.syntax.text === head ? known : readOutline(head, { path, role: 'custom-agent' });
  }
}
