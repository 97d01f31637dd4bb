import { folderOf, relativePath, resolvePath } from '../../workspace';
import type { PathCitation } from '../read';
import type { PathResolver } from './path-resolver';

const OPENING = /^\.?\//;

/** The folder that a path counts from, given where it leads. */
export function baseOf(resolver: PathResolver, written: string, target: string): string {
  const depth = resolvePath('', written.replaceAll('\\', '/'))?.split('/').length;
  return depth === undefined ? resolver.folder : target.split('/').slice(0, -depth).join('/');
}

/** Writes `target` from `base` in the manner of `written`: with the same `./`, closing slash and separator. */
export function rewritePath(written: string, base: string, target: string): string {
  const slashed = written.replaceAll('\\', '/');
  const relative = relativePath(base, target);
  const climbs = relative.startsWith('../');
  // Someone who wrote no `..` would sooner count from the root than start to.
  const path = climbs
    ? slashed.startsWith('../')
      ? relative
      : target
    : (OPENING.exec(slashed)?.[0] ?? '') + relative;
  const rewritten = slashed.endsWith('/') ? `${path}/` : path;
  return written.includes('\\') ? rewritten.replaceAll('/', '\\') : rewritten;
}

/** False if an entry of a tree would have to be drawn under another folder. */
export const fitsItsPlace = ({ parent, path }: PathCitation, replacement: string): boolean =>
  !parent ||
  (path.includes('/')
    ? replacement.startsWith(`${folderOf(path)}/`)
    : !replacement.slice(0, -1).includes('/'));
