/** A new process that checks one file, from start to exit. */
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { chosenRepository } from './support/fixture';
import { race, verdict } from './support/race';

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
  const root = chosenRepository();
  const runners = {
    ours: command(root, 'dist/cli.js', 'check', 'AGENTS.md'),
    uncompiled: command(root, 'dist/commands.js', 'check', 'AGENTS.md'),
    theirs: command(root, 'node_modules/markdownlint-cli2/markdownlint-cli2-bin.mjs', 'AGENTS.md'),
  };
  const { ours, uncompiled, theirs } = await race(runners, { rounds: 11, warmUp: 1 });
  const against = (time: number) => `${time.toFixed(0)} ms against ${ours.toFixed(0)} ms`;
  console.log(
    `  markdownlint-cli2                    ${against(theirs)}: ${verdict(theirs / ours, { atLeast: 1.5 })}`,
  );
  console.log(
    `  agentsmd, without its compiled code  ${against(uncompiled)}: ${(uncompiled / ours).toFixed(2)} times`,
  );
}

void main();
