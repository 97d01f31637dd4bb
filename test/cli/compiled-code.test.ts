import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { compiledCodePath } from '../../server/src/node/compiled-code';
import { CLI } from '../support/cli';

describe('the code that the build compiled', () => {
  it('is accepted by a new process', () => {
    const probe = `const { runBundle } = require('./server/src/node/compiled-code');
      process.argv = ['node', '--version'];
      console.log('rejected:', runBundle(path.resolve('dist/commands.js')).cachedDataRejected);`;
    const output = execFileSync(process.execPath, ['--import', 'tsx', '--eval', probe]);
    assert.match(output.toString(), /rejected: false/);
  });

  const HARMS = {
    missing: (file) => rmSync(file, { force: true }),
    'not code at all': (file) => writeFileSync(file, 'something else'),
  };

  for (const [name, harm] of Object.entries(HARMS)) {
    it(`is done without when it is ${name}`, () => {
      const copy = mkdtempSync(path.join(tmpdir(), 'agentsmd-'));
      try {
        cpSync(path.dirname(CLI), copy, { recursive: true });
        harm(compiledCodePath(path.join(copy, 'commands.js')));
        const page = execFileSync(process.execPath, [path.join(copy, 'cli.js'), 'explain', 'too-complex']);
        assert.match(page.toString(), /2 MiB/);
      } finally {
        rmSync(copy, { recursive: true });
      }
    });
  }
});
