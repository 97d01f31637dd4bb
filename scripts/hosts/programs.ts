/** Finds the outside programs that `npm start` and the tests need, and installs those that it can. */
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';

/** Something has to be installed by hand; the message says how. */
class Missing extends Error {}

const TOOLS = path.resolve('.cache/tools');
const SUFFIXES = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];

export const hasDisplay =
  process.platform !== 'linux' || Boolean(process.env.DISPLAY ?? process.env.WAYLAND_DISPLAY);

function onPath(...names: string[]): string | undefined {
  const folders = process.env.PATH?.split(path.delimiter) ?? [];
  return names
    .flatMap((name) => SUFFIXES.map((suffix) => name + suffix))
    .flatMap((name) => folders.map((folder) => path.join(folder, name)))
    .find((file) => existsSync(file));
}

/** The one on the PATH, or else conda-forge's, which is installed under .cache/ the first time. */
function foundOrInstalled(name: string, byHand: string): string {
  const prefix = path.join(TOOLS, name);
  const installed = path.join(prefix, 'bin', name);
  const found = existsSync(installed) ? installed : onPath(name);
  if (found) return found;
  const conda = onPath('micromamba', 'mamba', 'conda');
  if (!conda) throw new Missing(`${name} is needed and is not on the PATH. Install it with:\n  ${byHand}`);
  console.error(`Installing ${name} from conda-forge into ${prefix}`);
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  execFileSync(conda, ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, name], {
    stdio: 'inherit',
  });
  return installed;
}

const onMac = process.platform === 'darwin';

export const findCodeServer = (): string =>
  foundOrInstalled(
    'code-server',
    onMac ? 'brew install code-server' : 'curl -fsSL https://code-server.dev/install.sh | sh',
  );

export const findNeovim = (): string =>
  foundOrInstalled(
    'nvim',
    onMac
      ? 'brew install neovim'
      : process.platform === 'win32'
        ? 'winget install Neovim.Neovim'
        : 'sudo apt-get install neovim',
  );

const MAC_EDITOR = '/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code';

export function findDesktopEditor(): string | undefined {
  if (!hasDisplay) return undefined;
  return onPath('code', 'code-insiders', 'codium') ?? (existsSync(MAC_EDITOR) ? MAC_EDITOR : undefined);
}

const BROWSER_APPS = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

export function findChromium(): string {
  const found =
    process.env.CHROMIUM ??
    onPath('chromium', 'chromium-browser', 'google-chrome') ??
    BROWSER_APPS.find((file) => existsSync(file));
  if (found) return found;
  const byHand = onMac ? 'brew install --cask google-chrome' : 'sudo apt-get install chromium';
  throw new Missing(
    `Chromium or Chrome is needed. Set CHROMIUM to its path, or install it with:\n  ${byHand}`,
  );
}

/** Ends a script with the cause of its failure, without a stack when the user has only to install something. */
export function fail(error: unknown): void {
  console.error(error instanceof Missing ? error.message : error);
  process.exitCode = 1;
}
