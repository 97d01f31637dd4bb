/** Many nested files and custom agents: a whole check in a small heap, and an edit followed by a workspace pull. */
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import type { WorkspaceDiagnosticReport } from 'vscode-languageserver';
import { monorepoOf, type MonorepoSize } from './support/fixture';
import { race, verdict } from './support/race';
import { startServer, type Server } from './support/server';
import { startTypist } from './support/typist';

const SMALL_HEAP = '--max-old-space-size=512';
const QUARTER = { files: 125, agents: 75 };
const WHOLE = { files: 500, agents: 300 };
const FEW = { files: 50, agents: 75 };
const MANY = { files: 200, agents: 300 };
/** Four times the work, with room for the machine's noise. */
const LINEAR = { atMost: 4.5 };

const seconds = (milliseconds: number) => `${(milliseconds / 1000).toFixed(1)} s`;

function assertAllChecked(count: number, { files, agents }: MonorepoSize): void {
  if (count !== files + agents + 1)
    throw new Error(`${count} files were checked, not ${files + agents + 1}.`);
}

function checkInCli(root: string, size: MonorepoSize): void {
  const command = [SMALL_HEAP, path.resolve('dist/cli.js'), 'check'];
  const { stdout } = spawnSync(process.execPath, command, { cwd: root, encoding: 'utf8', maxBuffer: 1e9 });
  assertAllChecked(Number(/^Checked (\d+) files/m.exec(stdout)?.[1] ?? 0), size);
}

/** Pulls as an editor does, with the result ids of the pull before. */
function pullerOf({ connection }: Server, size: MonorepoSize): () => Promise<void> {
  let previousResultIds: unknown[] = [];
  return async () => {
    const { items } = await connection.sendRequest<WorkspaceDiagnosticReport>('workspace/diagnostic', {
      previousResultIds,
    });
    assertAllChecked(items.length, size);
    previousResultIds = items.map(({ uri, resultId }) => ({ uri, value: resultId }));
  };
}

async function wholeChecks(): Promise<void> {
  const [quarter, whole] = [monorepoOf(QUARTER), monorepoOf(WHOLE)];
  let heap = 0;
  async function checkInServer(root: string, size: MonorepoSize) {
    const server = await startServer(root, [SMALL_HEAP]);
    await pullerOf(server, size)();
    heap = (await server.memory()).heapUsed;
    server.stop();
  }
  console.log('500 nested files of 15 KB and 300 custom agents in a 512 MB heap, against a quarter of them');
  for (const [name, check] of Object.entries({ CLI: checkInCli, server: checkInServer })) {
    const runners = { small: () => check(quarter, QUARTER), large: () => check(whole, WHOLE) };
    const { small, large } = await race(runners, { rounds: 1, warmUp: 0 });
    console.log(
      `  ${name.padEnd(20)}${seconds(large)} against ${seconds(small)}: ${verdict(large / small, LINEAR)}`,
    );
  }
  console.log(`  The server keeps a heap of ${(heap / 2 ** 20).toFixed(0)} MB.`);
}

async function editsAndPulls(): Promise<void> {
  async function start(size: MonorepoSize) {
    const root = monorepoOf(size);
    const server = await startServer(root);
    const pull = pullerOf(server, size);
    await pull();
    async function editorOf(file: string) {
      const typist = await startTypist(server, root, { file });
      return () => typist.type().then(pull);
    }
    return { server, editorOf };
  }
  const [few, many] = await Promise.all([start(FEW), start(MANY)]);
  console.log('An edit and a workspace pull, with 200 files and 300 agents against a quarter of them');
  const edited = {
    'the root file': 'AGENTS.md',
    'a nested file': 'packages/part-1/AGENTS.md',
    "an agent's prompt": '.github/agents/worker-1.agent.md',
  };
  for (const [name, file] of Object.entries(edited)) {
    const runners = { small: await few.editorOf(file), large: await many.editorOf(file) };
    const { small, large } = await race(runners, { rounds: 9, warmUp: 0 });
    console.log(
      `  ${name.padEnd(20)}${large.toFixed(0)} ms against ${small.toFixed(0)} ms: ${verdict(large / small, LINEAR)}`,
    );
  }
  for (const { server } of [few, many]) server.stop();
}

void editsAndPulls().then(wholeChecks);
