import picomatch from 'picomatch/posix';
import {
  CONFIG_FILE,
  folderOf,
  foldersUpFrom,
  inFolder,
  perFile,
  relativePath,
  type Source,
  type Workspace,
} from '../workspace';
import { DEFAULT_CONFIG, type Config } from './config';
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
}

function resolve(base: Config, settings: ConfigFile, file: string): Config {
  const overrides = Object.entries(settings.overrides ?? {}).filter(([glob]) => matches(glob, file));
  const config = [settings, ...overrides.map(([, override]) => override)].reduce(apply, base);
  return { ...config, ignored: settings.ignore?.some((glob) => matches(glob, file)) ?? false };
}

/** A glob that names a folder covers everything in it. */
function matches(glob: string, file: string): boolean {
  const bare = glob.replaceAll('\\', '/').replace(/^\.?\/|\/$/g, '');
  return picomatch([bare || '**', `${bare}/**`], { dot: true })(file);
}

const apply = (config: Config, { profile, rules, sections, tools }: ConfigFile): Config => ({
  ...config,
  profile: profile ?? config.profile,
  rules: { ...config.rules, ...rules },
  requiredSections: sections?.required ?? config.requiredSections,
  extraTitles: sections?.titles ? { ...config.extraTitles, ...sections.titles } : config.extraTitles,
  tools: tools ?? config.tools,
});
