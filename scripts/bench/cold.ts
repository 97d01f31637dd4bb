/** A new process that checks one file, from start to exit. */
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { repositories } from './support/fixture';
import { printRace, race } from './support/race';

const command =
  (cwd: string, script: string, ...args: string[]) =>
  () => {
    const { status, stderr } = spawnSync(process.execPath, [path.resolve(script), ...args], {
      cwd,
      maxBuffer: 1e9,
      // Node reads these certificates before it runs anything, which would be counted for both sides.
      env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    });
    if (status !== 0 && status !== 1) throw new Error(`${script} failed: ${stderr.toString()}`);
  };

async function main(): Promise<void> {
  for (const [name, root] of repositories()) {
    const runners = {
      agentsmd: command(root, 'dist/cli.js', 'check', 'AGENTS.md'),
      'agentsmd, built by another Node': command(root, 'dist/commands.js', 'check', 'AGENTS.md'),
      'markdownlint-cli2': command(
        root,
        'node_modules/markdownlint-cli2/markdownlint-cli2-bin.mjs',
        'AGENTS.md',
      ),
    };
    printRace(name, await race(runners, { rounds: 21, warmUp: 1 }));
  }
}

void main();
