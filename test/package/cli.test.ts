import assert from 'node:assert/strict';
import { execSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { startClient } from '../lsp/client';
import { MISSPELT } from '../lsp/samples';
import { repositoryOnDisk } from '../support/cli';

const run = (command, cwd) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

/** A repository of the files as they are now, committed or not, with nothing built or installed. */
function freshClone() {
  const clone = repositoryOnDisk({});
  const files = run('git ls-files -z --cached --others --exclude-standard').split('\0');
  for (const file of files.filter((one) => existsSync(one))) cpSync(file, path.join(clone, file));
  run(
    'git init && git add . && git -c user.name=test -c user.email=test -c commit.gpgsign=false commit -m all',
    clone,
  );
  return clone;
}

const SOURCES = {
  "npm pack's tarball": (project) =>
    `./${run(`npm pack --silent --pack-destination "${project}"`).split('\n').at(-1)}`,
  'a local git URL': () => `git+${pathToFileURL(freshClone()).href}`,
};

describe('the CLI, outside the checkout', function () {
  // npm installs the build's dependencies into its own clone of a git URL.
  this.timeout(600_000);

  for (const [name, prepare] of Object.entries(SOURCES)) {
    it(`checks a file and serves an editor when installed from ${name}`, async () => {
      const project = repositoryOnDisk({ 'package.json': '{}', 'AGENTS.md': MISSPELT });
      run(`npm install --save-dev --prefer-offline --no-audit --no-fund "${prepare(project)}"`, project);

      const command = path.join('node_modules', '.bin', 'agentsmd');
      const { status, stdout } = spawnSync(`${command} check`, {
        cwd: project,
        shell: true,
        encoding: 'utf8',
      });
      assert.equal(status, 1);
      assert.match(stdout, /unknown-agent/);

      const cli = path.join(project, 'node_modules/agentsmd/dist/cli.js');
      const client = await startClient({ 'AGENTS.md': MISSPELT }, { cli });
      const [{ codeDescription }] = await client.diagnostics('AGENTS.md');
      assert.ok(existsSync(new URL(codeDescription.href)));
    });
  }

  it('runs when installed globally from a git URL, as pre-commit does it', () => {
    const prefix = repositoryOnDisk({ 'AGENTS.md': MISSPELT });
    const source = SOURCES['a local git URL']();
    run(`npm install --global --install-links --prefix "${prefix}" --no-audit --no-fund "${source}"`, prefix);
    const { stdout } = spawnSync(path.join(prefix, 'bin', 'agentsmd'), ['check'], {
      cwd: prefix,
      encoding: 'utf8',
    });
    assert.match(stdout, /unknown-agent/);
  });
});
