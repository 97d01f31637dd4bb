import { parse as parseJsonc } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';
import { perFile, type Source, type Workspace } from '../workspace';

const readJson = perFile((source: Source): unknown => parseJsonc(source.text));
const readToml = perFile((source: Source): unknown => {
  try {
    return parseToml(source.text);
  } catch {
    return undefined;
  }
});

/** A value from another tool's JSON or TOML settings. Nothing if the file is absent or broken, or lacks it. */
export function settingIn(workspace: Workspace, path: string, ...keys: readonly string[]): unknown {
  const source = workspace.read(path);
  if (!source) return undefined;
  return keys.reduce(fieldOf, path.endsWith('.toml') ? readToml(source) : readJson(source));
}

const fieldOf = (value: unknown, key: string): unknown =>
  typeof value === 'object' && value !== null ? (value as Record<string, unknown>)[key] : undefined;

/** A setting that is one string or a list of them. */
export const stringsOf = (value: unknown): string[] =>
  [value].flat().filter((item): item is string => typeof item === 'string' && item.trim() !== '');
