/** The server's memory over 10,000 edits, each followed by a pull. */
import { repositoryOf, USUAL } from './support/fixture';
import { startTypist } from './support/typist';

const EDITS = 10_000;
const SAMPLE_EVERY = 2000;

const megabytes = (bytes: number) => `${(bytes / 2 ** 20).toFixed(1)} MB`;

async function main(): Promise<void> {
  const typist = await startTypist(repositoryOf(USUAL));
  for (let edit = 1; edit <= EDITS; edit += 1) {
    await typist.type();
    if (edit % SAMPLE_EVERY) continue;
    const { heapUsed, rss } = await typist.memory();
    console.log(
      `  after ${String(edit).padStart(5)} edits: heap ${megabytes(heapUsed)}, process ${megabytes(rss)}`,
    );
  }
  typist.stop();
}

void main();
