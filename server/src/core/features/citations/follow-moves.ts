import type { Analysis } from '../../analysis';
import { replace, type Edit } from '../../editing';
import { writeLinkTarget, type Citation, type LinkClaim, type PathClaim } from '../../citations/read';
import { baseOf, rewritePath, viewpointOf, type Viewpoint } from '../../citations/resolve';
import { shift } from '../../syntax';
import { folderOf, isWithin, nameOf, relativePath, resolvePath } from '../../workspace';
import type { Move } from '../feature';
import { targetOf } from './targets';

type Mover = (path: string) => string;

/** Rewrites each citation of what moves, and the file's relative links if it moves itself. */
export function followMoves({ workspace, path, citations }: Analysis, moves: readonly Move[]): Edit[] {
  const viewpoint = viewpointOf(workspace, path);
  const moved: Mover = (old) => {
    const move = moves.find(({ from }) => isWithin(from, old));
    return move ? move.to + old.slice(move.from.length) : old;
  };
  return citations.flatMap((citation) => {
    const { claim, span } = citation;
    const target = targetOf(viewpoint, citation);
    if (!target || (moved(target) === target && moved(path) === path)) return [];
    if (claim.kind === 'link') return relink(viewpoint, { ...citation, claim }, target, moved);
    const text = claim.kind === 'path' ? repath(viewpoint, claim, target, moved) : undefined;
    return text === undefined || text === claim.text ? [] : replace(span, text);
  });
}

function repath(viewpoint: Viewpoint, claim: PathClaim, target: string, moved: Mover): string | undefined {
  const base = baseOf(viewpoint, claim.path, target);
  const isRelative = base === viewpoint.folder && claim.path.startsWith('.');
  const newBase = isRelative ? folderOf(moved(viewpoint.file)) : moved(base);
  const to = moved(target);
  if (resolvePath(newBase, claim.path) === to) return undefined;
  // A bare name that was found by searching is still found that way.
  if (!claim.path.includes('/') && !claim.parent && !viewpoint.folders.includes(base))
    return claim.text.replace(claim.path, () => nameOf(to));
  // An entry that leaves its folder would have to be drawn elsewhere in the tree.
  if (claim.parent && !isWithin(newBase, to)) return undefined;
  return rewritePath(claim.text, newBase, to);
}

function relink(
  viewpoint: Viewpoint,
  { claim, span }: Citation<LinkClaim>,
  target: string,
  moved: Mover,
): Edit[] {
  const isRelative = !claim.path.startsWith('/') && resolvePath(viewpoint.folder, claim.path) === target;
  const base = isRelative ? folderOf(moved(viewpoint.file)) : moved(baseOf(viewpoint, claim.path, target));
  const to = moved(target);
  if (!claim.path || resolvePath(base, claim.path) === to) return [];
  const path = isRelative && !isWithin(base, to) ? relativePath(base, to) : rewritePath(claim.path, base, to);
  const edit = replace(span, writeLinkTarget(claim, path));
  if (!claim.label) return [edit];
  return [replace(shift(claim.label, span.start - claim.span.start), path.replace(/^\.\//, '')), edit];
}
