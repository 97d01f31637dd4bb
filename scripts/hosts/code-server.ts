import { execFileSync, spawn } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { findCodeServer } from './programs';

const LISTENING = /HTTP server listening on (http:\S+)/;

/** With no gallery, it never looks for extensions or their updates. */
const ENVIRONMENT = { ...process.env, EXTENSIONS_GALLERY: '{}' };

/** conda-forge's wrapper takes whichever Node is on the PATH, and the extension host dies under an older one. */
function commandLine(profile: string, flags: readonly string[]): [string, string[]] {
  const program = realpathSync(findCodeServer());
  const node = path.join(program, '../node');
  const entry = path.join(program, '../../share/code-server/out/node/entry.js');
  const all = [...profileFlags(profile), `--config=${path.join(profile, 'config.yaml')}`, ...flags];
  return existsSync(entry) ? [node, [entry, ...all]] : [program, all];
}

/** Keeps an editor's settings and extensions in one folder, apart from the user's own. */
export const profileFlags = (profile: string): string[] => [
  `--user-data-dir=${path.join(profile, 'data')}`,
  `--extensions-dir=${path.join(profile, 'extensions')}`,
];

export function installInCodeServer(profile: string, vsix: string): void {
  execFileSync(...commandLine(profile, ['--force', '--install-extension', vsix]), { env: ENVIRONMENT });
}

/** Serves on loopback behind a password until this process ends, and resolves to the address. */
export async function startCodeServer(
  profile: string,
  password: string,
  flags: readonly string[],
): Promise<string> {
  const quiet = ['--disable-telemetry', '--disable-update-check', '--disable-proxy'];
  const server = spawn(
    ...commandLine(profile, ['--bind-addr=127.0.0.1:0', '--auth=password', ...quiet, ...flags]),
    {
      env: { ...ENVIRONMENT, PASSWORD: password },
      stdio: ['ignore', 'pipe', 'ignore'],
      // It leaves children behind, so it gets a process group that can be ended as a whole.
      detached: true,
    },
  );
  process.on('exit', () => server.pid && server.exitCode === null && process.kill(-server.pid, 'SIGKILL'));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

  const log = [];
  for await (const line of createInterface(server.stdout)) {
    const address = LISTENING.exec(line)?.[1];
    log.push(line);
    if (!address) continue;
    setImmediate(() => server.stdout.resume());
    return address;
  }
  throw new Error(`code-server did not start:\n${log.join('\n')}`);
}
