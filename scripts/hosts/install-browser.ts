import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { chromiumOnMachine, Missing, NO_CHROMIUM, onPath } from './programs';

/** What the installation needs of the computer that it runs on. */
export interface Machine {
  readonly isRoot: boolean;
  has(program: string): boolean;
  hasChromium(): boolean;
  /** Whether it succeeded. It is given no terminal, so it cannot ask for a password. */
  run(command: readonly string[]): boolean;
  say(message: string): void;
}

type Commands = readonly (readonly string[])[];

const APT = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', '-o', 'Acquire::http::Timeout=10'];

/** A bare system has no font either, and text would measure as nothing. */
const PACKAGE_MANAGERS: Readonly<Record<string, Commands>> = {
  'apt-get': [
    [...APT, 'update'],
    [...APT, 'install', '-y', '--no-install-recommends', 'chromium', 'fonts-dejavu-core'],
  ],
  dnf: [['dnf', 'install', '-y', 'chromium', 'dejavu-sans-fonts']],
  apk: [['apk', 'add', 'chromium', 'font-dejavu']],
  pacman: [['pacman', '-S', '--noconfirm', '--needed', 'chromium', 'ttf-dejavu']],
};

const PLAYWRIGHT = path.resolve('node_modules/playwright-core/cli.js');

const thisMachine: Machine = {
  isRoot: process.getuid?.() === 0,
  has: (program) => onPath(program) !== undefined,
  hasChromium: () => chromiumOnMachine() !== undefined,
  run([program = '', ...args]) {
    // On a closed network, Playwright would wait 30 seconds for each of its five attempts.
    const env = { PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT: '3000', ...process.env };
    return spawnSync(program, args, { env, stdio: 'ignore' }).status === 0;
  },
  say: console.error,
};

/** Takes a browser that is there, or else Playwright's, or else the system's if that needs no password. */
export function installBrowser(machine = thisMachine): void {
  if (machine.hasChromium()) return;
  machine.say("Found no Chromium. Downloading Playwright's…");
  const isDownloaded = machine.run([process.execPath, PLAYWRIGHT, 'install', '--no-shell', 'chromium']);
  if (machine.hasChromium()) return;

  const failure = installFromSystem(machine);
  if (machine.hasChromium()) return;
  const playwright = isDownloaded
    ? "Playwright's Chromium does not start here"
    : "Playwright's download failed";
  throw new Missing(`${playwright}, and ${failure}.\n${NO_CHROMIUM}`);
}

/** Returns what to say if there is still no browser afterwards. */
function installFromSystem(machine: Machine): string {
  const [manager, commands] = Object.entries(PACKAGE_MANAGERS).find(([name]) => machine.has(name)) ?? [];
  if (!manager || !commands) return 'there is no known package manager';
  const asRoot = machine.isRoot ? [] : ['sudo', '-n'];
  if (!machine.run([...asRoot, 'true'])) return `${manager} needs a password`;
  machine.say(`Installing Chromium with ${manager}…`);
  const failed = commands.find((command) => !machine.run([...asRoot, ...command]));
  return failed ? `"${failed.join(' ')}" failed` : `the Chromium from ${manager} does not start`;
}
