import type { Analysis } from '../../analysis';
import type { Citation, Cited } from '../../citations/read';
import {
  namesAHeading,
  offsetOfAnchor,
  syntaxOfLinked,
  targetOfLink,
  targetOfPath,
  viewpointOf,
  type Viewpoint,
} from '../../citations/resolve';
import { at, LineIndex, touches } from '../../syntax';
import type { Link, Location } from '../feature';

export const citationAt = ({ citations }: Analysis, offset: number): Citation | undefined =>
  citations.find(({ span }) => touches(span, offset));

/** The file or folder that a path or a link leads to. */
export function targetOf(viewpoint: Viewpoint, { claim, setting }: Cited): string | undefined {
  if (claim.kind === 'path') return targetOfPath(viewpoint, { claim, setting });
  return claim.kind === 'link' ? targetOfLink(viewpoint, { claim, setting }) : undefined;
}

/** Markdown's own links are left to the editor, which knows them already. */
export function links({ workspace, path: file, citations }: Analysis): Link[] {
  const viewpoint = viewpointOf(workspace, file);
  return citations.flatMap((citation) => {
    const { claim, span } = citation;
    const path = claim.kind === 'link' && !claim.isImport ? undefined : targetOf(viewpoint, citation);
    const kind = path ? workspace.kindOf(path) : undefined;
    if (!path || kind === 'symlink') return [];
    return { span, path, isFolder: kind === 'folder', line: claim.kind === 'path' ? claim.line : undefined };
  });
}

/** The place in a file that a path or a link leads to. */
export function placeOf({ workspace, project, path: file }: Analysis, citation: Citation): Location[] {
  const { claim } = citation;
  const path = targetOf(viewpointOf(workspace, file), citation);
  if (path === undefined || workspace.kindOf(path) !== 'file') return [];
  if (claim.kind === 'path' && claim.line)
    return [{ path, span: at(new LineIndex(workspace.read(path)?.text ?? '').line(claim.line).start) }];
  const fragment = claim.kind === 'link' ? claim.fragment : '';
  const syntax = namesAHeading(path, fragment) ? syntaxOfLinked(workspace, path, project) : undefined;
  return [{ path, span: at((syntax && offsetOfAnchor(syntax, fragment)) ?? 0) }];
}
