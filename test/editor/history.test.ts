import assert from 'node:assert/strict';
import { readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { languages } from 'vscode';
import { commit, git, sources } from '../support/git';
import { eventually, open, root, uriOf } from './harness';

const comesToSay = (pattern) =>
  eventually(() =>
    assert.match(
      languages
        .getDiagnostics(uriOf('AGENTS.md'))
        .map(({ message }) => message)
        .join(),
      pattern,
    ),
  );

describe('git, run in a terminal', () => {
  afterEach(() => {
    for (const name of readdirSync(path.join(root, '.git')))
      rmSync(path.join(root, '.git', name), { recursive: true });
  });

  it('has the findings follow a git mv, a commit and a checkout', async () => {
    git(root, 'init', '-q', '-b', 'main');
    commit(root, { ...sources('src/app.ts', 'src/client.ts'), 'AGENTS.md': 'See `src/client.ts`.\n' });
    await open('AGENTS.md');
    git(root, 'mv', 'src/client.ts', 'src/pool.ts');
    await comesToSay(/renamed to "src\/pool\.ts" in a change that is not committed yet/);
    await comesToSay(new RegExp(`renamed to "src/pool\\.ts" in ${commit(root)}`));
    git(root, 'checkout', '-q', 'HEAD~1');
    await comesToSay(/^$/);
  });
});
