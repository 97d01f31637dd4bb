import { isWithin } from '../../workspace';
import { foldersAround, hasSourceExtension, type Cited, type PathClaim } from '../read';
import { perCitation, type Viewpoint } from './viewpoint';

/** What a cited path leads to from the folders that a reader has in mind. This needs no index. */
export const locateDirectly = perCitation<PathClaim, string | undefined>(
  (viewpoint, cited): string | undefined => {
    const { claim, setting } = cited;
    const parent = claim.parent && locateDirectly(viewpoint, { claim: claim.parent, setting });
    if (claim.parent && parent === undefined) return undefined;
    const bases =
      parent === undefined ? viewpoint.basesAround(foldersAround(cited), { search: false }) : [parent];
    return viewpoint.existing(claim.path, bases).find((path) => hasForm(viewpoint, claim, path));
  },
);

/** All that a cited path may mean: the one that it leads to, or else each that ends like it. */
export const locatePath = perCitation<PathClaim, readonly string[]>((viewpoint, cited): readonly string[] => {
  const { claim } = cited;
  const direct = locateDirectly(viewpoint, cited);
  if (direct !== undefined) return [direct];
  if (
    claim.form !== 'folder' &&
    !claim.path.includes('/') &&
    !claim.parent &&
    !hasSourceExtension(claim.path)
  )
    return [];
  const parents = parentsOf(viewpoint, cited);
  const bases = parents ?? viewpoint.basesAround(foldersAround(cited), { search: true });
  const near = viewpoint.existing(claim.path, bases).filter((path) => hasForm(viewpoint, claim, path));
  if (near.length) return near;
  const far = viewpoint.endingWith(claim.path).filter((path) => hasForm(viewpoint, claim, path));
  const within = (folders: readonly string[]) =>
    far.filter((path) => folders.some((one) => isWithin(one, path)));
  if (parents) return within(parents);
  const own = within([viewpoint.folder]);
  return own.length || isAtHome(viewpoint, claim) ? own : far;
});

/** The folders that a tree draws an entry under. Nothing at the top, or under a root that names the repository. */
export function parentsOf(viewpoint: Viewpoint, { claim: { parent }, setting }: Cited<PathClaim>) {
  if (!parent) return undefined;
  const found = locatePath(viewpoint, { claim: parent, setting });
  if (!parent.isRoot) return found;
  if (locateDirectly(viewpoint, { claim: parent, setting }) !== undefined)
    return [...found, viewpoint.folder];
  return found.length ? [...found, ...viewpoint.folders] : undefined;
}

/** A package's `src/index.ts` is its own, and the one in the package next door does not stand in for it. */
function isAtHome(viewpoint: Viewpoint, { path }: PathClaim): boolean {
  const folder = path.slice(0, Math.max(0, path.lastIndexOf('/')));
  return folder !== '' && viewpoint.existing(folder, [viewpoint.folder]).length > 0;
}

const hasForm = ({ workspace }: Viewpoint, { form }: PathClaim, path: string): boolean =>
  form !== 'folder' || workspace.kindOf(path) !== 'file';

/** The one file or folder that a citation means, if that is certain. */
export function targetOfPath(viewpoint: Viewpoint, cited: Cited<PathClaim>): string | undefined {
  const [only, other] = locatePath(viewpoint, cited);
  return other === undefined ? only : undefined;
}
