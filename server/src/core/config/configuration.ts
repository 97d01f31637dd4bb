import picomatch from 'picomatch/posix';
import {
  CONFIG_FILE,
  folderOf,
  foldersUpFrom,
  inFolder,
  isWithin,
  perFile,
  relativePath,
  type Source,
  type Workspace,
} from '../workspace';
import { DEFAULT_CONFIG, TOOLS, type Config } from './config';
import { readConfig, validateSettings } from './read-config';
import type { ConfigFile } from './schema';

/** Works out each file's settings: the editor's, under the nearest `.agentsmd.json`, under its overrides. */
export class Configuration {
  readonly read = perFile((source: Source) => readConfig(source.text, this.ruleNames));
  private readonly resolved = new Map<string, { source: Source | undefined; config: Config }>();
  private base = DEFAULT_CONFIG;

  constructor(
    private readonly workspace: Workspace,
    private readonly ruleNames: readonly string[],
  ) {}

  /** Takes an object shaped like `.agentsmd.json`. What is invalid in it is passed over. */
  useEditorSettings(settings: unknown): void {
    this.base = apply(DEFAULT_CONFIG, validateSettings(settings, this.ruleNames).settings);
    this.resolved.clear();
  }

  /** The same object for as long as nothing that it depends on changes. */
  of(file: string): Config {
    const path = foldersUpFrom(folderOf(file))
      .map((folder) => inFolder(folder, CONFIG_FILE))
      .find((candidate) => this.workspace.kindOf(candidate) === 'file');
    const source = path === undefined ? undefined : this.workspace.read(path);
    const known = this.resolved.get(file);
    if (known && known.source === source) return known.config;
    const config =
      source && path
        ? resolve({ ...this.base, path }, this.read(source).settings, relativePath(folderOf(path), file))
        : this.base;
    this.resolved.set(file, { source, config });
    return config;
  }

  /** The files that a configuration file's `include` names. A folder stands for the Markdown in it. */
  includedBy(path: string): string[] {
    const source = this.workspace.read(path);
    const globs = source && this.read(source).settings.include;
    if (!globs?.length) return [];
    const folder = folderOf(path);
    const isListed = listMatcher(globs);
    const hasEnding = globs.filter((glob) => !glob.startsWith('!') && !glob.endsWith('*'));
    const isNamed = picomatch(hasEnding.map(bareGlob), { dot: true });
    return this.workspace.tree.files.filter((file) => {
      if (!isWithin(folder, file)) return false;
      const relative = relativePath(folder, file);
      return isListed(relative) && (MARKDOWN.test(file) || isNamed(relative));
    });
  }
}

const MARKDOWN = /\.(?:md|mdc|mdx|markdown)$/i;

function resolve(base: Config, settings: ConfigFile, file: string): Config {
  const overrides = Object.entries(settings.overrides ?? {}).filter(([glob]) => matcherOf(glob)(file));
  const config = [settings, ...overrides.map(([, override]) => override)].reduce(apply, base);
  return { ...config, ignored: listMatcher(settings.ignore ?? [])(file) };
}

const bareGlob = (glob: string): string => glob.replaceAll('\\', '/').replace(/^\.?\/|\/$/g, '') || '**';

/** A glob that names a folder covers everything in it. */
function matcherOf(glob: string): (file: string) => boolean {
  const bare = bareGlob(glob);
  return picomatch([bare, `${bare}/**`], { dot: true });
}

/** The last glob that matches decides, and one that starts with `!` takes a file back out, as in `.gitignore`. */
function listMatcher(globs: readonly string[]): (file: string) => boolean {
  const entries = globs.map((glob) => ({
    isOut: glob.startsWith('!'),
    isMatch: matcherOf(glob.replace(/^!/, '')),
  }));
  return (file) => entries.findLast(({ isMatch }) => isMatch(file))?.isOut === false;
}

const apply = (config: Config, { profile, rules, sections, tools, maxBytes }: ConfigFile): Config => ({
  ...config,
  profile: profile ?? config.profile,
  rules: { ...config.rules, ...rules },
  requiredSections: sections?.required ?? config.requiredSections,
  extraTitles: sections?.titles ? { ...config.extraTitles, ...sections.titles } : config.extraTitles,
  ...(tools && readTools(tools)),
  maxBytes: maxBytes ?? config.maxBytes,
});

/** A list that only switches tools off leaves Codex assumed. */
function readTools(entries: readonly string[]): Pick<Config, 'tools' | 'toolsOff'> {
  const tools = TOOLS.filter((tool) => entries.includes(tool));
  const toolsOff = TOOLS.filter((tool) => entries.includes(`!${tool}`));
  return { tools: toolsOff.length && !tools.length ? undefined : tools, toolsOff };
}
