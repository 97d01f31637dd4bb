import type { Config, Configuration } from '../config';
import { buildModel, type Model, type ModelInputs } from './model';
import { placeSections, readSections, type Outline } from '../sections';
import { Parser, unparsed, type Deadline } from '../syntax';
import { readCustomTeam, type CustomTeam } from '../team';
import {
  folderOf,
  foldersUpFrom,
  inFolder,
  roleOf,
  type Secrets,
  type Source,
  type Workspace,
} from '../workspace';

interface Cached {
  readonly parser: Parser;
  readonly source: Source;
  readonly scanned: boolean;
  readonly extraTitles: Config['extraTitles'];
  readonly outline: Outline;
  built?: { readonly inputs: ModelInputs; readonly model: Model };
}

/** An override takes the place of the file beside it. */
const INHERITED_NAMES = ['AGENTS.override.md', 'AGENTS.md'];

const customAgentPaths = (workspace: Workspace): string[] =>
  workspace.tree.files.filter((path) => path.endsWith('.md') && roleOf(path) === 'custom-agent').sort();

/** Builds the model of each file, and keeps it until the file or one that it draws on changes. */
export class FileModels {
  private readonly cache = new Map<string, Cached>();
  private custom: CustomTeam | undefined;

  constructor(
    private readonly workspace: Workspace,
    private readonly configuration: Configuration,
    private readonly secrets: Secrets,
    private readonly deadline: Deadline,
  ) {}

  /** The file and every other whose text can reach its model. */
  dependencies(path: string): string[] {
    const chain = [];
    for (let file: string | undefined = path; file; file = this.parentOf(file)) chain.push(file);
    return [...chain, ...this.workspace.deriveFromNames(customAgentPaths)];
  }

  model(path: string): Model | undefined {
    const cached = this.read(path);
    if (!cached) return undefined;
    const parentPath = this.parentOf(path);
    const customAgents = this.workspace
      .deriveFromNames(customAgentPaths)
      .flatMap((file) => this.read(file)?.outline ?? []);
    const inputs: ModelInputs = {
      outline: cached.outline,
      parent: parentPath ? this.model(parentPath) : undefined,
      custom: (this.custom = readCustomTeam(customAgents, this.custom)),
      configuredProfile: this.configuration.of(path).profile,
    };
    if (cached.built?.inputs.outline !== cached.outline || !areSame(cached.built.inputs, inputs))
      cached.built = { inputs, model: buildModel(inputs, cached.built?.model) };
    return cached.built.model;
  }

  private read(path: string): Cached | undefined {
    const source = this.workspace.read(path);
    const known = this.cache.get(path);
    if (!source) {
      this.cache.delete(path);
      return undefined;
    }
    const scanned = this.secrets.has(source);
    const { extraTitles } = this.configuration.of(path);
    if (known?.source === source && known.scanned === scanned && known.extraTitles === extraTitles)
      return known;

    const parser = known?.parser ?? new Parser(this.deadline);
    const role = roleOf(path) ?? 'instructions';
    const text = this.secrets.mask(source);
    const syntax = role === 'config' ? unparsed(text) : parser.parse(text);
    const sections = readSections(syntax, extraTitles);
    const placed = placeSections(syntax, sections, known?.outline.placed);
    const outline = { path, role, syntax, sections, placed };
    const cached = { parser, source, scanned, extraTitles, outline, built: known?.built };
    this.cache.set(path, cached);
    return cached;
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

const areSame = (a: ModelInputs, b: ModelInputs): boolean =>
  a.parent === b.parent && a.configuredProfile === b.configuredProfile && a.custom === b.custom;
