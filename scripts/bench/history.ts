/** What git's history adds to a cold check and to a keystroke: in 100,000 generated commits, or in `--repository`. */
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Repositories } from '../../server/src/node/repositories';
import { race, verdict } from './support/race';

const COMMITS = 100_000;
const [PACKAGES, FILES_IN_A_PACKAGE] = [100, 15];
/** The guide is written this many commits before the last. One commit in ten renames a file. */
const GUIDE_AGE = 200;
const MAX_ADDED_MILLISECONDS = 500;

function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'agentsmd-bench-')));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

function generatedRepository(): string {
  const files = Array.from({ length: PACKAGES * FILES_IN_A_PACKAGE }, (_, index) => ({
    index,
    name: `packages/part-${index % PACKAGES}/module-${index}.ts`,
  }));
  const write = (name: string, text: string) => `M 644 inline ${name}\ndata ${text.length}\n${text}\n`;
  const changeOf = (number: number) => {
    const file = files[(number * 7) % files.length] ?? { index: 0, name: '' };
    if (number === 0) return files.map(({ name, index }) => write(name, `${index}\n`)).join('');
    if (number === COMMITS - GUIDE_AGE) {
      const line = ({ name, index }: typeof file) =>
        `${index % 8 ? '' : `\n## Part ${index}\n\n`}- \`${name}\` holds the rules of step ${index}.\n`;
      return write('AGENTS.md', files.slice(0, 500).map(line).join(''));
    }
    if (number % 10) return write(file.name, `${file.index} ${number}\n`);
    const from = file.name;
    file.name = `${path.posix.dirname(from)}/module-${file.index}-${number}.ts`;
    return `R ${from} ${file.name}\n`;
  };
  const commitOf = (_: unknown, number: number) =>
    `commit refs/heads/main\ncommitter Bench <bench@example.com> ${1.7e9 + number * 60} +0000\ndata 0\n${changeOf(number)}`;
  const cwd = scratchFolder();
  execFileSync('git', ['init', '-q', '-b', 'main'], { cwd });
  execFileSync('git', ['fast-import', '--quiet'], {
    cwd,
    input: Array.from({ length: COMMITS }, commitOf).join(''),
  });
  execFileSync('git', ['reset', '-q', '--hard'], { cwd });
  return cwd;
}

async function coldCheck(root: string, hasTarget: boolean): Promise<void> {
  const check = (PATH: string | undefined) => () =>
    spawnSync(process.execPath, [path.resolve('dist/cli.js'), 'check', 'AGENTS.md'], {
      cwd: root,
      env: { PATH },
    });
  const runners = { withGit: check(process.env.PATH), without: check(scratchFolder()) };
  const { withGit, without } = await race(runners, { rounds: 5, warmUp: 1 });
  const added = withGit - without;
  const target = ` (target: at most ${MAX_ADDED_MILLISECONDS}${added > MAX_ADDED_MILLISECONDS ? ', MISSED' : ''})`;
  console.log(
    `  cold check  ${withGit.toFixed(0)} ms against ${without.toFixed(0)} ms: ${added.toFixed(0)} ms more${hasTarget ? target : ''}`,
  );
}

async function keystroke(root: string): Promise<void> {
  const text = readFileSync(path.join(root, 'AGENTS.md'), 'utf8');
  const middle = text.indexOf('\n', text.length / 2);
  const typist = async (mayRunGit: boolean) => {
    const { analyzer } = new Repositories([root], { mayRunGit }).locateFolder(root);
    analyzer.workspace.edit('AGENTS.md', text);
    const { findings } = await analyzer.check('AGENTS.md');
    const proved = findings.filter(({ message }) => / was (?:renamed|removed) /.test(message));
    if (mayRunGit) console.log(`  history accounts for ${proved.length} of ${findings.length} findings`);
    return (round: number) => {
      analyzer.workspace.edit(
        'AGENTS.md',
        text.slice(0, middle) + ' more'.repeat(round % 9) + text.slice(middle),
      );
      return analyzer.check('AGENTS.md', { waitForHistory: false });
    };
  };
  const runners = { withGit: await typist(true), without: await typist(false) };
  const { withGit, without } = await race(runners, { rounds: 301, warmUp: 50 });
  console.log(
    `  keystroke   ${withGit.toFixed(2)} ms against ${without.toFixed(2)} ms: ${verdict(withGit / without, { atMost: 1.1 })}`,
  );
}

async function main(): Promise<void> {
  const real = process.env.BENCH_REPOSITORY;
  const root = real ?? generatedRepository();
  const count = execFileSync('git', ['rev-list', '--count', 'HEAD'], { cwd: root, encoding: 'utf8' });
  console.log(`${Number(count).toLocaleString('en')} commits, with git against without`);
  await coldCheck(root, real !== undefined);
  await keystroke(root);
}

void main();
