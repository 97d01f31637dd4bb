import picomatch from 'picomatch/posix';
import { perFile, type Source } from '../workspace';

/** A rule file, whose front matter says which files it is about. */
export interface ScopedRule {
  /** Each field as a list, whether it is written as one or with commas. Nothing without front matter. */
  readonly fields: ReadonlyMap<string, readonly string[]> | undefined;
  readonly bodyStart: number;
}

const FRONT_MATTER = /^---[ \t]*\r?\n((?:.*\r?\n)*?)---[ \t]*(?:\r?\n|$)/;
const FIELD = /^(\w+):(.*(?:\r?\n[ \t-].*)*)/gm;
/** Commas inside braces belong to the glob. */
const ITEM = /(?:\{[^{}\n]*\}|[^,\r\n])+/g;
const BULLET_OR_QUOTE = /^(?:- +)?["']?|["']$/g;
const FLOW_LIST = /^\[([^]*)\]$/;

/** Not with a YAML parser: `globs: *.ts` is not YAML, and it is how these files are written. */
export const readScopedRule = perFile(({ text }: Source): ScopedRule => {
  const [whole, yaml] = FRONT_MATTER.exec(text) ?? [];
  if (!whole) return { fields: undefined, bodyStart: 0 };
  const fields = Array.from(
    (yaml ?? '').matchAll(FIELD),
    ([, name = '', value = '']) => [name, itemsOf(value)] as const,
  );
  return { fields: new Map(fields), bodyStart: whole.length };
});

const itemsOf = (value: string): string[] =>
  (value.trim().replace(FLOW_LIST, '$1').match(ITEM) ?? [])
    .map((item) => item.trim().replace(BULLET_OR_QUOTE, ''))
    .filter(Boolean);

/** A glob with no slash matches a name at any depth, and one that names a folder covers all in it. */
export function matchesAny(globs: readonly string[], file: string | undefined): boolean {
  return globs.some((written) => {
    const glob = written.replace(/^\.?\/|\/$/g, '');
    if (glob === '**' || glob === '**/*') return true;
    const anchored = written.includes('/') ? glob : `**/${glob}`;
    return file !== undefined && matchesGlob(`${anchored}{,/**}`, file);
  });
}

/** A glob that cannot be compiled matches nothing. */
export function matchesGlob(glob: string, path: string): boolean {
  try {
    return picomatch(glob, { dot: true })(path);
  } catch {
    return false;
  }
}
