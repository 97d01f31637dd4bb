/** Runs the benchmarks that are named, or all of them, each in a process of its own. */
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { repository: { type: 'string' } },
});
const all = readdirSync('scripts/bench').flatMap((file) =>
  file.endsWith('.ts') && file !== 'index.ts' ? file.slice(0, -3) : [],
);
const unknown = positionals.find((name) => !all.includes(name));
if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from ${all.join(', ')}.`);

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model ?? 'unknown processor'}`);
for (const name of positionals.length ? positionals : all) {
  console.log(`\n## ${name}`);
  execFileSync(process.execPath, ['--expose-gc', '--import', 'tsx', `scripts/bench/${name}.ts`], {
    stdio: 'inherit',
    env: { ...process.env, BENCH_REPOSITORY: values.repository && path.resolve(values.repository) },
  });
}
