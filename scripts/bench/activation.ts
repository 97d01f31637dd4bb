/** Loading the extension and running `activate` in a real extension host, beside the built-in Markdown extension. */
import { execSync } from 'node:child_process';

type Sample = Record<'ours' | 'markdown', Record<'elapsed' | 'processor', number>>;

const WINDOWS = 3;
const MEASURED = /measured (\S+)/;

const run = (command: string) => execSync(command, { encoding: 'utf8' });

run('npm run package');
const samples = Array.from({ length: WINDOWS }, () => {
  const report = run('npx tsx scripts/test-editor.ts test/editor/activation.bench.ts');
  return JSON.parse(MEASURED.exec(report)?.[1] ?? '') as Sample;
});

console.log(`Activation, the median of ${WINDOWS} new windows. The target is under 50 ms.`);
for (const clock of ['elapsed', 'processor'] as const) {
  const median = (extension: keyof Sample) =>
    samples.map((sample) => sample[extension][clock]).sort((a, b) => a - b)[WINDOWS >> 1] ?? NaN;
  const [ours, markdown] = [median('ours'), median('markdown')];
  console.log(
    `  ${clock} time: ${ours.toFixed(1)} ms; the built-in Markdown extension takes ${(markdown / ours).toFixed(1)} times that`,
  );
}
