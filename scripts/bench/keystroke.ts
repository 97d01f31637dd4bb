/** One typed character to fresh diagnostics: ours over stdio, the peers by a plain call. */
import { lint } from 'markdownlint/sync';
import { repositories } from './support/fixture';
import { markdownService } from './support/markdown-service';
import { printRace, race } from './support/race';
import { startTypist } from './support/typist';

async function main(): Promise<void> {
  for (const [name, root] of repositories()) {
    const typist = await startTypist(root);
    const isLarge = typist.document.getText().length > 100_000;
    const agentsmd = () => typist.type();
    // One peer at a time: whoever follows markdownlint pays for its garbage and finds the processor's caches cold.
    const service = await race(
      { agentsmd, 'vscode-markdown-languageservice': markdownService(root, typist.document) },
      isLarge ? { rounds: 32, warmUp: 16 } : { rounds: 192, warmUp: 64 },
    );
    printRace(name, service);
    const linter = await race(
      { agentsmd, markdownlint: () => lint({ strings: { text: typist.document.getText() } }) },
      isLarge ? { rounds: 7, warmUp: 2 } : { rounds: 64, warmUp: 16 },
    );
    printRace(name, linter);
    typist.stop();
  }
}

void main();
