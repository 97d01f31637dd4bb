import assert from 'node:assert/strict';
import { appendFileSync } from 'node:fs';
import path from 'node:path';
import { contentsOf, repositoryOnDisk, runCli } from '../support/cli';

const TEAM =
  '## Agents\n\n- Planner (read-only): plans\n- Coder: codes\n\n## Handoffs\n\n- Planner → Coder: the plan\n';

describe('agentsmd export', () => {
  it('says what it assumed, and --check sees a change, also in a folder that git ignores', () => {
    const root = repositoryOnDisk({ 'AGENTS.md': TEAM, '.gitignore': '.codex\n' });
    const run = (...flags) => runCli(root, ['export', '--tool', 'claude', 'codex', ...flags]);
    assert.match(
      run().stdout,
      /created \.codex\/agents\/coder\.toml\nRead-only: Planner\. Assumed .*: Coder\./,
    );
    assert.equal(run('--check').status, 0);

    appendFileSync(path.join(root, 'AGENTS.md'), '- Coder → Planner: a question\n');
    const before = contentsOf(root);
    const { status, stdout } = run('--check');
    assert.deepEqual([status, contentsOf(root)], [1, before]);
    assert.match(stdout, /behind +\.codex\/agents\/coder\.toml/);
    assert.match(run().stdout, /updated \.claude\/agents\/coder\.md/);
  });

  it('refuses a file with no roster', () => {
    const { status, stderr } = runCli(repositoryOnDisk({ 'AGENTS.md': '# Shop\n' }), [
      'export',
      '--tool',
      'claude',
    ]);
    assert.deepEqual(
      [status, stderr],
      [2, 'agentsmd: AGENTS.md has no roster, so there is nothing to export\n'],
    );
  });
});
