import { foldersUpFrom, inFolder, type Workspace } from '../../workspace';
import { foldersAround, isTakenBack, type ManagerClaim, type PackageManager } from '../read';
import { manifestsOf } from '../../manifests';
import { perCitation } from './viewpoint';

/** The files that only one package manager writes or reads. */
const LOCKFILES = {
  npm: ['package-lock.json', 'npm-shrinkwrap.json'],
  pnpm: ['pnpm-lock.yaml', 'pnpm-workspace.yaml'],
  yarn: ['yarn.lock'],
  bun: ['bun.lock', 'bun.lockb'],
} as const;

export interface ManagerInUse {
  readonly name: PackageManager;
  /** The file that shows it. */
  readonly evidence: string;
}

const MANAGERS = Object.keys(LOCKFILES) as PackageManager[];

/** The managers that the nearest folder with any sign of one points to; the one that it declares comes first. */
export function packageManagersAt(workspace: Workspace, folder: string): ManagerInUse[] {
  for (const above of foldersUpFrom(folder)) {
    const manifest = manifestsOf(workspace).package.in(above);
    const declared = MANAGERS.find((name) => name === manifest?.manager);
    const locked = MANAGERS.flatMap((name) => {
      const evidence = LOCKFILES[name]
        .map((file) => inFolder(above, file))
        .find((file) => workspace.kindOf(file) && !workspace.isIgnored(file));
      return evidence && name !== declared ? { name, evidence } : [];
    });
    if (manifest && declared) return [{ name: declared, evidence: manifest.path }, ...locked];
    if (locked.length) return locked;
  }
  return [];
}

/** The manager that a command should have used. Nothing if its own is in use wherever it may be run. */
export const rightManagerFor = perCitation<ManagerClaim, ManagerInUse | undefined>((viewpoint, command) => {
  const { workspace } = viewpoint;
  const { tool, action, operands, folder } = command.claim;

  // npm and bun run any project's scripts and leave nothing behind.
  if (action === 'run' && (tool === 'npm' || tool === 'bun')) return undefined;
  const bases = viewpoint.basesAround(foldersAround(command), { search: false });
  const folders = folder === undefined ? bases : viewpoint.existing(folder, bases);
  const inUse = folders.flatMap((one) => packageManagersAt(workspace, one));
  if (!inUse.length || inUse.some(({ name }) => name === tool)) return undefined;
  if (isTakenBack(command) || viewpoint.runsOutOfSight(command)) return undefined;

  const isUsedElsewhere =
    folder === undefined && LOCKFILES[tool].some((name) => workspace.named(name).length);
  const isForConsumers = manifestsOf(workspace)
    .package.all()
    .some(
      ({ name }) => action === 'add' && operands.some((operand) => operand.replace(/(?<=.)@.*/, '') === name),
    );
  return isUsedElsewhere || isForConsumers ? undefined : inUse[0];
});
