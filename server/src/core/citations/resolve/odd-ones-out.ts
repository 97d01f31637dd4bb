import { lastAtOrBefore } from '../../syntax';
import { hedgeOf, type Citation, type PathClaim } from '../read';
import { locatePath } from './locate-path';
import type { Viewpoint } from './viewpoint';

type Path = Citation<PathClaim>;

const LEAST_COMPANY = 2;

/**
 * Tells whether a file is the only one of its list that is not there, and stands under the same hedge as others
 * that are. Then "Adding a route" or "such as" does not mean that the files may not exist.
 */
export function oddOnesOut(viewpoint: Viewpoint, paths: readonly Path[]): (path: Path) => boolean {
  const byList = new Map<number, string | undefined>();
  return ({ group, claim }) => {
    if (!byList.has(group)) byList.set(group, oddOneIn(viewpoint, listOf(paths, group)));
    return byList.get(group) === claim.path;
  };
}

function listOf(paths: readonly Path[], list: number): Path[] {
  const endOf = (one: number) => lastAtOrBefore(paths, one, ({ group }) => group) + 1;
  return paths.slice(endOf(list - 1), endOf(list));
}

function oddOneIn(viewpoint: Viewpoint, list: readonly Path[]): string | undefined {
  const files = list.filter(({ claim }) => claim.form === 'file');
  const [odd, ...others] = files.filter((file) => !locatePath(viewpoint, file).length);
  if (!odd || others.some(({ claim }) => claim.path !== odd.claim.path)) return undefined;
  const company = new Set(
    files.filter((file) => hedgeOf(file) === hedgeOf(odd)).map(({ claim }) => claim.path),
  );
  company.delete(odd.claim.path);
  return company.size >= LEAST_COMPANY ? odd.claim.path : undefined;
}
