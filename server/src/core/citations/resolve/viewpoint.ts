import { memoize } from '../../syntax';
import { folderOf, foldersUpFrom, isWithin, nameOf, resolvePath, type Workspace } from '../../workspace';
import {
  foldersAround,
  UNKNOWN_FOLDER,
  wordSet,
  type ManagerClaim,
  type ScriptClaim,
  type Cited,
  type Claim,
  type Setting,
} from '../read';

/** Folders that tools fill, whether or not a `.gitignore` says so. */
const MADE_BY_TOOLS = wordSet(`
  .build .cache .git .gradle .idea .next .nuxt .output .svelte-kit .turbo .venv .vscode .worktrees __generated__
  __pycache__ _build artifacts bin build cache coverage dist gen generated logs node_modules obj out output outputs
  target temp tmp vendor venv`);
const LOCAL_FILE =
  /^\.env(?!.*(?:example|sample|template))|\.(?:local|gen|generated|override|min)\b|\.(?:log|db|sqlite3?|pem|key|pid|lock|exe)$/;
const LEADING_DOTS = /^(?:\.{0,2}\/)+/;
const MOST_MATCHES_TRIED = 8;
/** A passage that stands twice in a file makes the same claims in two settings. */
const MOST_ANSWERS_KEPT = 4;

/** The repository as a reader of one file sees it. It lasts until the disk changes. */
export class Viewpoint {
  /** The file's folder and each one above it; for a symlink, those of its target too. */
  readonly folders: readonly string[];
  readonly folder: string;
  /** Where the file really is, if it is a symlink. */
  readonly realFolder: string;

  constructor(
    readonly workspace: Workspace,
    readonly file: string,
  ) {
    this.folder = folderOf(file);
    this.realFolder = folderOf(workspace.realPath(file) ?? file);
    this.folders = [...new Set([...foldersUpFrom(this.folder), ...foldersUpFrom(this.realFolder)])];
  }

  /** Where a path leads from each of some folders, whether or not anything is there. */
  candidates(written: string, bases: readonly string[]): string[] {
    const starts = written.startsWith('/') ? [...this.folders].reverse() : bases;
    return [...new Set(starts.flatMap((base) => resolvePath(base, written) ?? []))];
  }

  existing(written: string, bases: readonly string[]): string[] {
    return this.candidates(written, bases).filter((path) => this.workspace.kindOf(path));
  }

  /** Every path in the repository that ends with this one. This is what needs the index. */
  endingWith(written: string): string[] {
    const tail = written.replace(LEADING_DOTS, '');
    return this.workspace.named(nameOf(tail)).filter((path) => `/${path.normalize()}`.endsWith(`/${tail}`));
  }

  /** The folders to count a citation from: those that were named around it, then the file's own. */
  basesAround(named: readonly string[], { search }: { search: boolean }): string[] {
    let bases = [...this.folders];
    for (const written of named.toReversed()) {
      const direct = this.existing(written, bases).slice(0, 2);
      const found = direct.length || !search ? direct : this.endingWith(written.replace(/\/$/, ''));
      const folders = found
        .slice(0, MOST_MATCHES_TRIED)
        .filter((path) => this.workspace.kindOf(path) === 'folder');
      bases = [...folders, ...bases];
    }
    return [...new Set(bases)];
  }

  /** Whether the text has moved to a folder that we cannot see into, so that nothing can be said of what follows. */
  isAstray(named: readonly string[]): boolean {
    return named.some((written, index) => {
      if (written === UNKNOWN_FOLDER) return true;
      if (!written.endsWith('/')) return false;
      const [found] = this.existing(written, this.basesAround(named.slice(index + 1), { search: false }));
      if (found === undefined) return !this.endingWith(written.slice(0, -1)).length;
      return this.workspace.isInSubmodule(found) || this.workspace.isIgnored(found);
    });
  }

  /** The same for a command, which a folder that is merely mentioned, such as its output, does not move. */
  runsOutOfSight(command: Cited<ScriptClaim | ManagerClaim>): boolean {
    const around = this.basesAround(foldersAround(command), { search: false });
    return (
      this.isAstray(command.claim.trail ?? []) ||
      around.some((folder) => this.workspace.isInSubmodule(folder))
    );
  }

  /** Whether a path that is not there could be absent from a sound checkout. */
  mayBeAbsent(path: string): boolean {
    const { workspace } = this;
    const nearest = this.nearestExisting(path);
    const absentNames = path.slice(nearest.length).split('/');
    return (
      !workspace.canList(nearest) ||
      absentNames.some((name) => MADE_BY_TOOLS.has(name)) ||
      LOCAL_FILE.test(nameOf(path)) ||
      isWithin('.git', path) ||
      workspace.isInSubmodule(path) ||
      workspace.isIgnored(path) ||
      // Git keeps no folder whose whole content is ignored.
      workspace.isIgnored(`${path}/content`)
    );
  }

  nearestExisting(path: string): string {
    return foldersUpFrom(path).find((above) => this.workspace.kindOf(above)) ?? '';
  }
}

const viewpoints = () => new Map<string, Viewpoint>();

export function viewpointOf(workspace: Workspace, file: string): Viewpoint {
  const known = workspace.derive(viewpoints);
  let viewpoint = known.get(file);
  if (!viewpoint) known.set(file, (viewpoint = new Viewpoint(workspace, file)));
  return viewpoint;
}

interface Answer<Result> {
  readonly viewpoint: Viewpoint;
  readonly setting: Setting;
  readonly result: Result;
}

/** Remembers an answer for as long as the claim, its setting and the disk stay as they are. */
export function perCitation<Kind extends Claim, Result>(
  resolve: (viewpoint: Viewpoint, citation: Cited<Kind>) => Result,
): typeof resolve {
  const answersAbout = memoize<Kind, Answer<Result>[]>(() => []);
  return (viewpoint, { claim, setting }) => {
    const answers = answersAbout(claim);
    for (const answer of answers)
      if (answer.setting === setting && answer.viewpoint === viewpoint) return answer.result;
    const result = resolve(viewpoint, { claim, setting });
    if (answers.unshift({ viewpoint, setting, result }) > MOST_ANSWERS_KEPT) answers.pop();
    return result;
  };
}
