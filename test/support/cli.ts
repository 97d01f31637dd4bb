import { spawnSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { dedent } from './marked-text';

export const CLI = path.resolve(__dirname, '../../dist/cli.js');

const scratch = realpathSync(mkdtempSync(path.join(tmpdir(), 'agentsmd-test-')));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** Writes a repository to a new temporary folder, whose name has a space and an accent. */
export function repositoryOnDisk(files) {
  const root = mkdtempSync(path.join(scratch, 'dépôt '));
  mkdirSync(path.join(root, '.git'));
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(root, name);
    mkdirSync(name.endsWith('/') ? file : path.dirname(file), { recursive: true });
    if (content.symlink) symlinkSync(content.symlink, file);
    else if (!name.endsWith('/'))
      writeFileSync(file, typeof content === 'string' ? dedent(content) : content);
  }
  return root;
}

/** Every path under a folder, with a file's bytes as Latin-1 and `false` for a folder. */
export const contentsOf = (root) =>
  Object.fromEntries(
    readdirSync(root, { recursive: true }).map((name) => {
      const file = path.join(root, name);
      return [name.replaceAll('\\', '/'), statSync(file).isFile() && readFileSync(file, 'latin1')];
    }),
  );

/** Runs the built CLI. */
export function runCli(cwd, args, { input = '', env = {} } = {}) {
  const options = { cwd, input, env: { PATH: process.env.PATH, ...env }, encoding: 'utf8', maxBuffer: 1e8 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], options);
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}
