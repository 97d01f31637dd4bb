/** What ten times the text, the agents or the files costs, for a first check in a warm process. */
import { Repositories } from '../../server/src/node/repositories';
import { repositoryOf, USUAL, type Size } from './support/fixture';
import { race } from './support/race';

/** The text is as short as it can be where agents are counted, so that it does not hide their cost. */
const PAIRS: Record<string, [Size, Size]> = {
  text: [USUAL, { ...USUAL, kilobytes: 320 }],
  agents: [
    { kilobytes: 0, agents: 90, files: 15 },
    { kilobytes: 0, agents: 900, files: 15 },
  ],
  files: [
    { ...USUAL, kilobytes: 6 },
    { ...USUAL, kilobytes: 6, files: 15_000 },
  ],
};

async function firstCheck(root: string) {
  const { analyzer } = new Repositories([root]).locateFolder(root);
  await analyzer.check('AGENTS.md');
  return analyzer;
}

function heap(): number {
  if (!globalThis.gc)
    throw new Error('Run this with "npm run bench -- scaling", which exposes the collector.');
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

async function retainedBy(root: string): Promise<number> {
  const before = heap();
  const kept = await Promise.all([root, root, root].map(firstCheck));
  return (heap() - before) / kept.length;
}

async function main(): Promise<void> {
  for (const [name, [one, ten]] of Object.entries(PAIRS)) {
    const [small, large] = [repositoryOf(one), repositoryOf(ten)];
    const times = await race(
      { small: () => firstCheck(small), large: () => firstCheck(large) },
      { rounds: 7, warmUp: 3 },
    );
    const memory = (await retainedBy(large)) / (await retainedBy(small));
    console.log(
      `  ten times the ${name.padEnd(7)} ${(times.large / times.small).toFixed(1)} times the time, ${memory.toFixed(1)} times the memory`,
    );
  }
}

void main();
