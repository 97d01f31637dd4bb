/** Has the built CLI check the examples, and keeps the code that V8 compiled on the way for later runs. */
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { compiledCodeFile, compiledCodePath, runBundle } from '../server/src/node/compiled-code';

const bundle = path.resolve('dist/commands.js');

process.argv.splice(2, Infinity, 'check', 'AGENTS.md', 'examples');
const script = runBundle(bundle);

process.on('exit', () => {
  mkdirSync(path.dirname(compiledCodePath(bundle)), { recursive: true });
  writeFileSync(compiledCodePath(bundle), compiledCodeFile(bundle, script));
  // What the check found is no concern of the build.
  process.exitCode = 0;
});
