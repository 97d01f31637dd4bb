import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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
    'damaged in the middle': (file) => writeFileSync(file, readFileSync(file).fill(0xff, 5000, 500_000)),
    'cut short': (file) => writeFileSync(file, readFileSync(file).subarray(0, 5000)),
  };

  /** What a copy of the built CLI prints, after something was done to its bundle. */
  function pageAfter(harm) {
    const copy = mkdtempSync(path.join(tmpdir(), 'agentsmd-'));
    try {
      cpSync(path.dirname(CLI), copy, { recursive: true });
      harm(path.join(copy, 'commands.js'));
      return execFileSync(process.execPath, [path.join(copy, 'cli.js'), 'explain', 'too-complex']).toString();
    } finally {
      rmSync(copy, { recursive: true });
    }
  }

  for (const [name, harm] of Object.entries(HARMS))
    it(`is done without when it is ${name}`, () =>
      assert.match(
        pageAfter((bundle) => harm(compiledCodePath(bundle))),
        /2 MiB of text/,
      ));

  it('is done without after an edit to the bundle that keeps its length', () => {
    const edit = (bundle) =>
      writeFileSync(bundle, readFileSync(bundle, 'utf8').replace('2 MiB of text', '9 GiB of text'));
    assert.match(pageAfter(edit), /9 GiB of text/);
  });
});
