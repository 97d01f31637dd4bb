import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { buildSync } from 'esbuild';

const WITHOUT_NETWORK = ['--map-root-user', '--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];

interface Place {
  readonly cwd: string;
  /** An empty folder, so that the program finds no account and no settings. */
  readonly home: string;
  readonly env?: NodeJS.ProcessEnv;
}

/** Runs another maker's program in a network namespace of its own, which has only a loopback. It needs Linux. */
export const runIsolated = (command: readonly string[], { cwd, home, env }: Place) =>
  spawnSync('unshare', [...WITHOUT_NETWORK, ...command], {
    cwd,
    env: { PATH: `${process.env.PATH}:/usr/sbin`, HOME: home, TMPDIR: home, ...env },
    encoding: 'utf8',
    input: '',
    timeout: 180_000,
  });

/** Bundles the script that puts questions to a program, in a scratch folder that is removed when the process ends. */
export function prepareAsker(source: string): { scratch: string; asker: string } {
  const scratch = mkdtempSync(path.join(tmpdir(), 'agentsmd-asker-'));
  process.on('exit', () => rmSync(scratch, { recursive: true }));
  const asker = path.join(scratch, 'ask.mjs');
  buildSync({ entryPoints: [source], outfile: asker, bundle: true, platform: 'node', format: 'esm' });
  return { scratch, asker };
}
