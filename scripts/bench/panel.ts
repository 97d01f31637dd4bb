/** From an edit to the picture, through the real editor, server and webview, for teams of three sizes. */
import { execSync } from 'node:child_process';

interface Times {
  readonly size: number;
  readonly payload: number;
  readonly handoff: number;
  readonly frame: number;
}

const MEASURED = /(?<=measured )\{.*\}/g;

const run = (command: string) => execSync(command, { encoding: 'utf8' });

run('npm run package');
const report = run('npx tsx scripts/test-editor.ts test/editor/panel.bench.ts');
const rows = Array.from(report.matchAll(MEASURED), ([json]) => JSON.parse(json) as Times);

const cell = (row: Times, key: keyof Times) =>
  `${row[key].toFixed(0)} ms (${(row[key] / (rows[0]?.[key] ?? NaN)).toFixed(1)}×)`;

console.log('The panel: medians, and their ratio to the smallest team (the target is 200 ms at 50 agents)');
console.table(
  rows.map((row) => ({
    agents: row.size,
    'a typed character': cell(row, 'payload'),
    'a new handoff': cell(row, 'handoff'),
    'a frame of zooming (mean)': cell(row, 'frame'),
  })),
);
