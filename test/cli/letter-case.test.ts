import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { repositoryOnDisk, runCli } from '../support/cli';

const DEAD = '# Guide\n\nRead [the notes](gone.md).\n';

describe('a path that is named', () => {
  const checked = (root, argument) => {
    const { status, json } = runCli(root, ['check', '--format', 'json', argument]);
    return status === 2
      ? 'no such file'
      : json()
          .files.flatMap((file) => file.findings.map(({ rule }) => `${file.path} ${rule}`))
          .join();
  };

  for (const argument of ['sub', 'sub/agents.md'])
    it(`is found as ${argument} exactly where the disk ignores letter case`, () => {
      const root = repositoryOnDisk({ 'Sub/AGENTS.md': DEAD });
      const ignoresCase = existsSync(path.join(root, 'SUB'));
      assert.equal(checked(root, argument), ignoresCase ? 'Sub/AGENTS.md broken-link' : 'no such file');
    });

  it('is followed when it is a symlink to a folder', () =>
    assert.equal(
      checked(repositoryOnDisk({ 'real/AGENTS.md': DEAD, link: { symlink: 'real' } }), 'link'),
      'real/AGENTS.md broken-link',
    ));
});
