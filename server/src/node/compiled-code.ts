import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { Script } from 'node:vm';

type ModuleBody = (require: NodeJS.Require, filename: string, dirname: string) => void;

/** Compiled code suits only the very Node that made it, so any other looks for a file that is not there. */
export const compiledCodePath = (bundle: string): string =>
  path.join(
    path.dirname(bundle),
    'compiled',
    `${path.basename(bundle, '.js')}-${process.version}-${process.platform}-${process.arch}.bin`,
  );

/**
 * Runs a bundle, from the code that the build compiled if there is any: compiling is a third of a short run.
 * Without that code, or if V8 turns it down, the bundle is compiled as usual. Nothing is ever written.
 */
export function runBundle(bundle: string): Script {
  const source = `(function (require, __filename, __dirname) {${readFileSync(bundle, 'utf8')}\n})`;
  const script = new Script(source, { filename: bundle, cachedData: compiledCodeOf(bundle) });
  (script.runInThisContext() as ModuleBody)(createRequire(bundle), bundle, path.dirname(bundle));
  return script;
}

function compiledCodeOf(bundle: string): Buffer | undefined {
  try {
    return readFileSync(compiledCodePath(bundle));
  } catch {
    return undefined;
  }
}
