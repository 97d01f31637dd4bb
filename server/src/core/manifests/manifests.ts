import { foldersUpFrom, inFolder, nameOf, type Workspace } from '../workspace';
import { JUSTFILE_NAMES, readJustfile } from './justfile';
import { readMakefile } from './makefile';
import type { Manifest, Runner } from './manifest';
import { PACKAGE_NAMES, readPackage, type Package } from './package-json';
import { readTaskfile, TASKFILE_NAMES } from './taskfile';

/** The manifests of one runner throughout a workspace, each read when it is first asked for. */
export class Manifests<Kind extends Manifest = Manifest> {
  private readonly byPath = new Map<string, Kind>();
  private everyOne: readonly Kind[] | undefined;

  constructor(
    private readonly workspace: Workspace,
    /** In the order in which the runner looks for them. */
    private readonly names: readonly string[],
    private readonly read: (workspace: Workspace, path: string) => Kind,
    private readonly ignoresCase = false,
  ) {}

  /** True if the runner would take a file of this name for its manifest. */
  isOne(path: string): boolean {
    return this.names.includes(this.ignoresCase ? nameOf(path).toLowerCase() : nameOf(path));
  }

  at(path: string): Kind {
    let manifest = this.byPath.get(path);
    if (!manifest) this.byPath.set(path, (manifest = this.read(this.workspace, path)));
    return manifest;
  }

  in(folder: string): Kind | undefined {
    const entries = this.workspace.entries(folder);
    const name = this.ignoresCase
      ? [...entries.keys()].find((one) => this.isOne(one))
      : this.names.find((one) => entries.has(one));
    return name === undefined ? undefined : this.at(inFolder(folder, name));
  }

  /** Every one in the repository. This is what needs the index. */
  all(): readonly Kind[] {
    const { workspace, names } = this;
    const paths = () =>
      this.ignoresCase
        ? workspace.tree.files.filter((path) => this.isOne(path)).sort()
        : names.flatMap((name) => workspace.named(name));
    return (this.everyOne ??= paths().map((path) => this.at(path)));
  }

  /** In a folder and above it, nearest first. */
  upFrom(folder: string): Kind[] {
    return foldersUpFrom(folder).flatMap((one) => this.in(one) ?? []);
  }
}

const openManifests = (workspace: Workspace) =>
  ({
    package: new Manifests<Package>(workspace, PACKAGE_NAMES, readPackage),
    make: new Manifests(workspace, ['GNUmakefile', 'makefile', 'Makefile'], readMakefile),
    just: new Manifests(workspace, JUSTFILE_NAMES, readJustfile, true),
    task: new Manifests(workspace, TASKFILE_NAMES, readTaskfile),
  }) satisfies Record<Runner, Manifests>;

/** The manifests as they are on disk now. The workspace drops them when a file changes. */
export const manifestsOf = (workspace: Workspace) => workspace.derive(openManifests);
