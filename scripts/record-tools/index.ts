/**
 * Asks the real make, just, task, npm and pnpm, which must be on the PATH, and writes their answers where the tests
 * read them. No command here needs a network.
 */
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { PROJECTS, type Project } from './projects';

const ANSWERS = 'test/unit/real-tools/answers.json';
const TOOLS = ['make', 'just', 'task', 'npm', 'pnpm'];

/** How to ask each tool for its options, and how it shows one that must have a value. */
const OPTION_LISTS = {
  make: ['make --help', /(--[a-z-]+)=[A-Z]/g],
  just: ['just --help', /^ +(?:-\w, )?(--[a-z-]+) <[\w-]+>$/gm],
  task: ['task --help', /(--[a-z-]+) (?:string|int|duration)\b/g],
  npm: ['npm run --help', /(--[a-z-]+) </g],
  pnpm: ['pnpm help run', /^ +(?:-\w, )?(--[a-z-]+) </gm],
} as const;
/** A row of `pnpm help -a`: a verb after its aliases, and then a description. */
const PNPM_VERBS = /^ {2,}((?:[a-z]+, )?[a-z-]+) {2,}[A-Z]/gm;

function run(command: string, files: Project['files'] = {}) {
  const root = mkdtempSync(path.join(tmpdir(), 'agentsmd-tools-'));
  try {
    for (const [file, text] of Object.entries(files)) {
      mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
      writeFileSync(path.join(root, file), text);
    }
    const env = { PATH: process.env.PATH, HOME: root, npm_config_update_notifier: 'false' };
    const { status, stdout, stderr } = spawnSync(command, { cwd: root, env, shell: true, encoding: 'utf8' });
    return { status, output: stdout + stderr };
  } finally {
    rmSync(root, { recursive: true });
  }
}

function versionOf(tool: string): string {
  const { status, output } = run(`${tool} --version`);
  if (status !== 0) throw new Error(`Put ${tool} on the PATH: ${output}`);
  return /\d+(?:\.\d+)+/.exec(output)?.[0] ?? output;
}

const listed = (command: string, pattern: RegExp) => [
  ...new Set([...run(command).output.matchAll(pattern)].flatMap(([, names = '']) => names.split(', '))),
];

function answersIn({ files, commands, unknowable = [] }: Project) {
  const runs = (command: string) => {
    const { status, output } = run(command, files);
    return status === 0 && output.includes('RAN');
  };
  return Object.fromEntries([...commands, ...unknowable].map((command) => [command, runs(command)]));
}

const answers = {
  versions: Object.fromEntries(TOOLS.map((tool) => [tool, versionOf(tool)])),
  optionsWithValue: Object.fromEntries(
    Object.entries(OPTION_LISTS).map(([tool, [command, pattern]]) => [tool, listed(command, pattern)]),
  ),
  pnpmVerbs: listed('pnpm help -a', PNPM_VERBS),
  runs: Object.fromEntries(Object.entries(PROJECTS).map(([name, project]) => [name, answersIn(project)])),
};
writeFileSync(ANSWERS, `${JSON.stringify(answers, undefined, 2)}\n`);
