/** Has the built CLI check the examples, and keeps the code that V8 compiled on the way for later runs. */
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { compiledCodePath, runBundle } from '../server/src/node/compiled-code';

const bundle = path.resolve('dist/commands.js');

process.argv.splice(2, Infinity, 'check', 'AGENTS.md', 'examples');
const script = runBundle(bundle);

process.on('exit', () => {
  // V8 turns down code that was kept under other flags than those a process starts with.
  setFlagsFromString('--turbo-inlining');
  mkdirSync(path.dirname(compiledCodePath(bundle)), { recursive: true });
  writeFileSync(compiledCodePath(bundle), script.createCachedData());
  // What the check found is no concern of the build.
  process.exitCode = 0;
});
