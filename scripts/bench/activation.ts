/** Loading the extension and running `activate` in a real extension host, beside the built-in Markdown extension. */
import { execSync } from 'node:child_process';

const WINDOWS = 3;
const MEASURED = /measured (\S+) (\S+)/;

const run = (command: string) => execSync(command, { encoding: 'utf8' });
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

run('npm run package');
const samples = Array.from({ length: WINDOWS }, () => {
  const [, ours, markdown] =
    MEASURED.exec(run('npx tsx scripts/test-editor.ts test/editor/activation.bench.ts')) ?? [];
  return { ours: Number(ours), markdown: Number(markdown) };
});
const ours = median(samples.map((sample) => sample.ours));
const markdown = median(samples.map((sample) => sample.markdown));

console.log(`Activation, the median of ${WINDOWS} new windows (the target is under 50 ms)`);
console.log(`  agentsmd                     ${ours.toFixed(1)} ms`);
console.log(
  `  built-in Markdown extension  ${markdown.toFixed(1)} ms, ${(markdown / ours).toFixed(1)} times ours`,
);
