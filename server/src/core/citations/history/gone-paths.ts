/** Proof that a cited path is stale: it led somewhere when its line was written, and that is gone. */
import picomatch from 'picomatch/posix';
import { folderOf, nameOf, resolvePath } from '../../workspace';
import { foldersAround, qualifiersIn, type LinkCitation, type PathCitation } from '../read';
import { NOT_IN_CHECKOUT, type AbsentTarget } from '../resolve/absent-by-design';
import { locatePaths } from '../resolve/locate-path';
import { stemOf, type Replacement } from '../resolve/nearest';
import type { PathResolver } from '../resolve/path-resolver';
import { baseOf, rewritePath } from '../resolve/rewrite-path';
import type { Exemption } from '../resolve/verdict';
import { fateOfPath, type Fate } from './fate';
import { removedLately, whenWritten, type Past } from './past';

const GENERATED_NAME = /(?:^|[/._-])(?:dist|generated|node_modules)(?:[/._-]|$)|\.(?:gen|min)\./;

const PLACEHOLDER_FILE = /^(?:\.gitkeep|\.keep|\.gitignore|README)$/;

interface GoneTarget extends AbsentTarget, Pick<Past, 'history'> {
  readonly citation: PathCitation | LinkCitation;
}

/** All that excuses a path that is proved to be gone. */
export const DESPITE_PROOF: readonly Exemption<GoneTarget>[] = [
  ...NOT_IN_CHECKOUT,
  {
    name: 'generated',
    because: 'it is no longer committed, but its name or its sentence says that it is generated',
    advice: 'Add it to .gitignore, or cite the source that it is made from.',
    applies: ({ citation: { path, context } }) =>
      GENERATED_NAME.test(path) ||
      qualifiersIn(context).some(({ words, isAbove }) => !isAbove && /generated/i.test(words)),
  },
  {
    name: 'kept-empty',
    because: 'git only ever kept a placeholder in it, such as .gitkeep, so something else fills it',
    advice: 'Add it to .gitignore.',
    applies: ({ candidates: [folder = ''], history }) =>
      history
        .removalsOf(folder)
        ?.every(({ path }) => path !== folder && PLACEHOLDER_FILE.test(nameOf(path))) === true,
  },
  {
    name: 'now-a-module',
    because: 'it has no extension, and a file of that name with one has taken its place',
    advice: 'Write the name of the file, with its extension.',
    applies: ({ citation, candidates, resolver }) =>
      citation.kind === 'path' &&
      citation.form === 'plain' &&
      candidates.some((path) =>
        [...resolver.workspace.entries(folderOf(path)).keys()].map(stemOf).includes(nameOf(path)),
      ),
  },
];

const withParents = (citation: PathCitation): PathCitation[] =>
  citation.parent ? [...withParents(citation.parent), citation] : [citation];

const locate = (resolver: PathResolver, citation: PathCitation) =>
  locatePaths(resolver, withParents(citation), { searchesForAnyName: true }).at(-1);

/** What a path led to when its line was written, if that is gone. */
export function goneTargetOf(past: Past, citation: PathCitation): string | undefined {
  const { path, form, role, parent, tentative } = citation;
  if (tentative === 'glob') return goneMatchOf(past, citation);
  if (!removedLately(past)?.hasName(nameOf(path))) return undefined;
  const isStillFound = Boolean(locate(past.resolver, citation)?.matches.length);
  // "See `pool.ts`" holds wherever the file has moved. `src/pool.ts`, a tree and a command say where it is.
  const saysWhere = path.includes('/') || form === 'folder' || (role !== 'mention' && role !== 'lead');
  if (isStillFound && !saysWhere) return undefined;

  for (const { resolver } of whenWritten(past, citation)) {
    const then = locate(resolver, citation);
    const [target, other] = then?.matches ?? [];
    if (target === undefined || other !== undefined || past.resolver.workspace.kindOf(target)) continue;
    // A word such as `nodes` is the name of some folder by chance.
    if (tentative === 'word' && resolver.workspace.kindOf(target) === 'folder') continue;
    // Of a branch that is gone, only the top is reported.
    if (parent && goneTargetOf(past, parent) !== undefined) continue;
    if (then?.isDirect === true || !isStillFound) return target;
  }
  return undefined;
}

function matcherOf(resolver: PathResolver, citation: PathCitation): (path: string) => boolean {
  const bases = resolver.basesAround(foldersAround(citation));
  const isMatch = picomatch(`${citation.path.replace(/^\.?\//, '')}{,/**}`, { dot: true });
  return (path) =>
    bases.some((base) =>
      base ? path.startsWith(`${base}/`) && isMatch(path.slice(base.length + 1)) : isMatch(path),
    );
}

/** A file that a glob matched when its line was written, if it matches none now. */
function goneMatchOf(past: Past, citation: PathCitation): string | undefined {
  const { resolver } = past;
  const [fixedName] = picomatch.scan(citation.path).base.split('/').slice(-1);
  if (fixedName && !removedLately(past)?.hasName(fixedName)) return undefined;
  if (resolver.workspace.tree.files.some(matcherOf(resolver, citation))) return undefined;
  const fits = picomatch(`**/${citation.path.replace(/^\.?\//, '')}{,/**}`, { dot: true });
  const removed = [...(removedLately(past)?.files.keys() ?? [])].filter((path) => fits(path));
  return (removed.length ? whenWritten(past, citation) : [])
    .map(({ resolver: then }) =>
      removed.filter(matcherOf(then, citation)).find((path) => then.workspace.kindOf(path)),
    )
    .find((path) => path !== undefined && !resolver.workspace.kindOf(path));
}

/** The first of a missing target's candidates that was ever removed: `''` for none, and nothing if that is not known. */
export function everRemoved(past: Past, candidates: readonly string[]): string | undefined {
  const lately = removedLately(past);
  const recent = lately && candidates.find((path) => lately.has(path));
  if (!lately || recent) return recent;
  const removals = candidates.map((path) => past.history.removalsOf(path));
  return candidates.find((_, index) => removals[index]?.length) ?? (removals.every(Boolean) ? '' : undefined);
}

/** What a link led to when its line was written, if that is gone. */
export function goneTargetOfLink(past: Past, citation: LinkCitation): string | undefined {
  if (!removedLately(past)?.hasName(nameOf(resolvePath(past.resolver.folder, citation.path) ?? '')))
    return undefined;
  return whenWritten(past, citation)
    .flatMap(({ resolver }) => resolver.existing(citation.path).slice(0, 1))
    .find((target) => !past.resolver.workspace.kindOf(target));
}

/** What became of a path's target, and how to cite what it is now. */
export function follow(
  { history, resolver }: Past,
  { text, path, tentative }: PathCitation,
  target: string,
): { fate: Fate | undefined; replacement: Replacement | undefined } {
  const fate = fateOfPath(history, resolver.workspace, target);
  if (fate?.to === undefined) return { fate, replacement: undefined };
  if (tentative !== 'glob')
    return {
      fate,
      replacement: { text: rewritePath(text, baseOf(resolver, path, target), fate.to), isCertain: true },
    };

  // Of a glob, only the folders before the first wildcard can be rewritten.
  const fixed = picomatch.scan(path).base;
  const start = fixed ? `/${target}`.indexOf(`/${fixed}/`) : -1;
  const rest = target.slice(start + fixed.length);
  if (start < 0 || !fate.to.endsWith(rest)) return { fate, replacement: undefined };
  const moved = rewritePath(fixed, target.slice(0, Math.max(0, start - 1)), fate.to.slice(0, -rest.length));
  return { fate, replacement: { text: text.replace(fixed, () => moved), isCertain: true } };
}
