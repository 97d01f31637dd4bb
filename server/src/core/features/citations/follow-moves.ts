import type { Analysis } from '../../analysis';
import { replace, type Edit } from '../../editing';
import {
  writeLinkTarget,
  type LinkCitation,
  type PathCitation,
  baseOf,
  rewritePath,
  PathResolver,
} from '../../citations';
import { folderOf, isWithin, nameOf, relativePath, resolvePath } from '../../workspace';
import type { Move } from '../feature';
import { citedFiles } from './targets';

type Mover = (path: string) => string;

/** Rewrites each citation of what moves, and the file's relative links if it moves itself. */
export function followMoves(analysis: Analysis, moves: readonly Move[]): Edit[] {
  const { workspace, path } = analysis;
  const resolver = new PathResolver(workspace, path);
  const moved: Mover = (old) => {
    const move = moves.find(({ from }) => isWithin(from, old));
    return move ? move.to + old.slice(move.from.length) : old;
  };
  return citedFiles(analysis).flatMap(({ citation, target }) => {
    if (!target || (moved(target) === target && moved(path) === path)) return [];
    if (citation.kind === 'link') return relink(resolver, citation, target, moved);
    const text = repath(resolver, citation, target, moved);
    return text === undefined || text === citation.text ? [] : replace(citation.span, text);
  });
}

function repath(
  resolver: PathResolver,
  citation: PathCitation,
  target: string,
  moved: Mover,
): string | undefined {
  const base = baseOf(resolver, citation.path, target);
  const isRelative = base === resolver.folder && citation.path.startsWith('.');
  const newBase = isRelative ? folderOf(moved(resolver.file)) : moved(base);
  const to = moved(target);
  if (resolvePath(newBase, citation.path) === to) return undefined;
  // A bare name that was found by searching is still found that way.
  if (!citation.path.includes('/') && !citation.parent && !resolver.folders.includes(base))
    return citation.text.replace(citation.path, () => nameOf(to));
  // An entry that leaves its folder would have to be drawn elsewhere in the tree.
  if (citation.parent && !isWithin(newBase, to)) return undefined;
  return rewritePath(citation.text, newBase, to);
}

function relink(resolver: PathResolver, citation: LinkCitation, target: string, moved: Mover): Edit[] {
  const isRelative = !citation.path.startsWith('/') && resolvePath(resolver.folder, citation.path) === target;
  const base = isRelative ? folderOf(moved(resolver.file)) : moved(baseOf(resolver, citation.path, target));
  const to = moved(target);
  if (!citation.path || resolvePath(base, citation.path) === to) return [];
  const path =
    isRelative && !isWithin(base, to) ? relativePath(base, to) : rewritePath(citation.path, base, to);
  const edit = replace(citation.span, writeLinkTarget(citation, path));
  if (!citation.label) return [edit];
  return [replace(citation.label, path.replace(/^\.\//, '')), edit];
}
