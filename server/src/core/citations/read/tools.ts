import type { PackageManager } from '../../manifests';
import type { CommandTool } from './citation';
import { wordSet } from './word-set';

/** What an option means. One that is not listed takes no value. */
export type Option =
  | 'folder'
  | 'file'
  | 'package'
  | 'value'
  /** It runs in every package. */
  | 'everywhere'
  /** With it, the command runs no script of the project, or does not mind that one is missing. */
  | 'harmless';

const optionsOf = (groups: Partial<Record<Option, string>>): ReadonlyMap<string, Option> =>
  new Map(
    Object.entries(groups).flatMap(([option, names]) =>
      [...wordSet(names)].map((name) => [name, option as Option] as const),
    ),
  );

const HARMLESS = '-g --global --if-present -h --help --version';

export const OPTIONS: Readonly<Record<CommandTool, ReadonlyMap<string, Option>>> = {
  npm: optionsOf({
    folder: '--prefix -C',
    package: '-w --workspace',
    everywhere: '--workspaces -ws --ws',
    value: '--loglevel --registry --script-shell --location',
    harmless: HARMLESS,
  }),
  pnpm: optionsOf({
    folder: '-C --dir --prefix',
    package: '-F --filter --filter-prod',
    everywhere: '-r --recursive --parallel -w --workspace-root',
    value: '--reporter --loglevel --workspace-concurrency --resume-from',
    harmless: HARMLESS,
  }),
  yarn: optionsOf({ folder: '--cwd', everywhere: '-T --top-level', harmless: HARMLESS }),
  bun: optionsOf({
    folder: '--cwd',
    package: '-F --filter',
    everywhere: '--workspaces',
    value: '--env-file --preload -r --config -c --elide-lines --shell --port',
    harmless: `${HARMLESS} -e --eval -p --print`,
  }),
  make: optionsOf({
    folder: '-C --directory',
    file: '-f --file --makefile',
    value: '-I -o -W',
    harmless: '-h --help -v --version',
  }),
  just: optionsOf({
    file: '-f --justfile',
    value: '-d --working-directory --shell --color --dotenv-path --dotenv-filename -E',
    harmless: `-g --global-justfile -h --help --version -l --list --set --evaluate --completions -c --command
      --choose --fmt --init --summary --dump`,
  }),
  task: optionsOf({
    folder: '-d --dir',
    file: '-t --taskfile',
    value: '-C --concurrency -o --output -I --interval',
    harmless: '-g --global -h --help --version -l --list -a --list-all --init --completion',
  }),
};

export const isTool = (name: string): name is CommandTool => Object.hasOwn(OPTIONS, name);

const SHARED_VERBS = `add audit bin cache config create exec help info init install link list login logout ls outdated
  pack patch patch-commit publish remove unlink update upgrade version whoami why`;

/** Verbs of the tool's own. Any other word is a script or a binary. npm has no such shorthand. */
export const BUILT_IN_VERBS: Readonly<Record<Exclude<PackageManager, 'npm'>, ReadonlySet<string>>> = {
  pnpm: wordSet(`${SHARED_VERBS} access adduser approve-builds bugs c cat-file cat-index ci dedupe deploy deprecate
    dist-tag dlx docs doctor env fetch find-hash get i ignored-builds import install-test it la licenses ll ln m multi
    node owner patch-remove peers ping pkg prefix prune rb rebuild recursive repo restart rm root runtime sbom search
    self-update server set setup show store token un uninstall unpublish up view with workspace workspaces`),
  yarn: wordSet(`${SHARED_VERBS} autoclean check constraints dedupe dlx explain generate-lock-entry global import
    licenses node npm owner plugin policies rebuild search set stage tag team unplug up upgrade-interactive versions
    workspaces`),
  bun: wordSet(`${SHARED_VERBS} a build c ci completions feedback i pm repl rm test uninstall x`),
};

/** The scripts that npm runs without `run`. */
export const NPM_SHORTHANDS = wordSet('test start stop');

export const MANAGER_ACTIONS = new Map<string, 'install' | 'add' | 'remove'>([
  ['install', 'install'],
  ['i', 'install'],
  ['ci', 'install'],
  ['add', 'add'],
  ['remove', 'remove'],
  ['rm', 'remove'],
  ['uninstall', 'remove'],
]);

/** Programs whose first operand is a file that must be there. */
export const INTERPRETERS = wordSet(`
  . bash bun deno node nu perl php pwsh python python3 ruby sh source ts-node tsx zsh`);

/** Words that only say how the command after them is run. */
export const WRAPPERS = wordSet('$ % > ❯ bunx command corepack cross-env env exec npx sudo then do time');

/** Programs that, with `run`, run the command after them. */
export const ENVIRONMENTS = wordSet('hatch pdm pipenv poetry uv');

/** After `make`, `just` or `task`, these words show that the line is English. */
export const ENGLISH = wordSet(`
  a an and any are as at be by can changes for from has if in is it its like not of on one or our should so sure
  that the their them these this to use was we when will with you your`);

/** A command with one of these words makes files and folders that later commands may use. */
export const MAKERS = wordSet('clone cp create init mkdir mv new tar touch unzip worktree cmake meson');

/** The languages of code blocks that hold commands. */
export const SHELLS = wordSet(
  'bash bat cmd console fish nu powershell ps1 pwsh sh shell shell-session shellscript terminal zsh',
);
