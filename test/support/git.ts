import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { repositoryOnDisk } from './cli';

const DATE = '2026-03-04T12:00:00Z';
const env = {
  PATH: process.env.PATH,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_DATE: DATE,
  GIT_COMMITTER_DATE: DATE,
};

export const git = (cwd, ...args) =>
  execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
    cwd,
    env,
    encoding: 'utf8',
    stdio: 'pipe',
  }).trim();

/** Commits changes, and returns the short id. `null` deletes a path, and `{ from }` moves one. */
export function commit(root, changes = {}) {
  for (const [name, change] of Object.entries(changes)) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    if (change === null) git(root, 'rm', '-rq', name);
    else if (typeof change.from === 'string') git(root, 'mv', change.from, name);
    else writeFileSync(path.join(root, name), change);
  }
  git(root, 'add', '-A');
  git(root, 'commit', '-qm', 'Change');
  return git(root, 'rev-parse', '--short=7', 'HEAD');
}

/** A real repository with a commit for each set of changes. */
export function gitRepository(...commits) {
  const root = repositoryOnDisk({});
  git(root, 'init', '-q', '-b', 'main');
  for (const changes of commits) commit(root, changes);
  return root;
}

/** Files whose texts differ, so that git pairs no two by chance. */
export const sources = (...names) =>
  Object.fromEntries(names.map((name) => [name, `// ${name}\n`.repeat(5)]));
