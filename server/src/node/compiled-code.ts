import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { Script } from 'node:vm';

type ModuleBody = (require: NodeJS.Require, filename: string, dirname: string) => void;

const DIGEST_LENGTH = 20;

/** Compiled code suits only the very Node that made it, so any other looks for a file that is not there. */
export const compiledCodePath = (bundle: string): string =>
  path.join(
    path.dirname(bundle),
    'compiled',
    `${path.basename(bundle, '.js')}-${process.version}-${process.platform}-${process.arch}.bin`,
  );

/** V8 checks only the length of the source, and crashes on damaged code. So the file starts with a digest of both. */
const digestOf = (source: Buffer, code: Buffer): Buffer =>
  createHash('sha1').update(source).update(code).digest();

/** What to store at `compiledCodePath`, once the script has run. */
export function compiledCodeFile(bundle: string, script: Script): Buffer {
  const code = script.createCachedData();
  return Buffer.concat([digestOf(readFileSync(bundle), code), code]);
}

/**
 * Runs a bundle, from the code that the build compiled if there is any: compiling is a large part of a short run.
 * If that code is absent, damaged or made from another bundle, it is compiled as usual. Nothing is ever written.
 */
export function runBundle(bundle: string): Script {
  const source = readFileSync(bundle);
  const script = new Script(`(function (require, __filename, __dirname) {${source.toString()}\n})`, {
    filename: bundle,
    cachedData: compiledCodeOf(bundle, source),
  });
  (script.runInThisContext() as ModuleBody)(createRequire(bundle), bundle, path.dirname(bundle));
  return script;
}

function compiledCodeOf(bundle: string, source: Buffer): Buffer | undefined {
  let file;
  try {
    file = readFileSync(compiledCodePath(bundle));
  } catch {
    return undefined;
  }
  const code = file.subarray(DIGEST_LENGTH);
  return digestOf(source, code).equals(file.subarray(0, DIGEST_LENGTH)) ? code : undefined;
}
