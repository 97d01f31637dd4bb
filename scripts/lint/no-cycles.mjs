// An ESLint rule against import cycles. eslint-plugin-import's passes over imports of types, which tangle code just as much.
import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

const ENDINGS = ['.ts', '.tsx', '/index.ts'];
const known = new Map();

const resolve = (file, specifier) =>
  specifier.startsWith('.')
    ? ENDINGS.map((ending) => path.resolve(file, '..', specifier + ending)).find(existsSync)
    : undefined;

function importsOf(file) {
  const { mtimeMs } = statSync(file);
  if (known.get(file)?.mtimeMs !== mtimeMs) {
    const { importedFiles } = ts.preProcessFile(readFileSync(file, 'utf8'));
    known.set(file, {
      mtimeMs,
      imports: importedFiles.flatMap(({ fileName }) => resolve(file, fileName) ?? []),
    });
  }
  return known.get(file).imports;
}

/** The shortest chain of imports from one file to another. */
function chain(from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [file, files] of chains) {
    if (file === to) return files;
    for (const next of importsOf(file)) if (!chains.has(next)) chains.set(next, [...files, next]);
  }
  return undefined;
}

export const noCycles = {
  meta: { type: 'problem', schema: [], messages: { cycle: 'This import leads back here: {{files}}.' } },
  create: (context) => ({
    'ImportDeclaration, ExportAllDeclaration, ExportNamedDeclaration[source]'({ source }) {
      const target = resolve(context.filename, source.value);
      const files =
        target && chain(target, context.filename)?.map((file) => path.relative(context.cwd, file));
      if (files) context.report({ node: source, messageId: 'cycle', data: { files: files.join(' → ') } });
    },
  }),
};
