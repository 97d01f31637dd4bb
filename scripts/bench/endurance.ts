/** The server's memory over 10,000 edits, each followed by a pull. */
import { repositoryOf, USUAL } from './support/fixture';
import { startServer } from './support/server';
import { startTypist } from './support/typist';

const EDITS = 10_000;
const SAMPLE_EVERY = 2000;

const megabytes = (bytes: number) => `${(bytes / 2 ** 20).toFixed(1)} MB`;

async function main(): Promise<void> {
  const root = repositoryOf(USUAL);
  const server = await startServer(root);
  const typist = await startTypist(server, root);
  for (let edit = 1; edit <= EDITS; edit += 1) {
    await typist.type();
    if (edit % SAMPLE_EVERY) continue;
    const { heapUsed, rss } = await server.memory();
    console.log(
      `  after ${String(edit).padStart(5)} edits: heap ${megabytes(heapUsed)}, process ${megabytes(rss)}`,
    );
  }
  server.stop();
}

void main();
