/** Bundles everything into dist/. `--debug` keeps it readable, with source maps; `--watch` also rebuilds on change. */
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { build, context, type BuildOptions } from 'esbuild';
import { noticesOf } from './notices';

const watch = process.argv.includes('--watch');
const debug = watch || process.argv.includes('--debug');

const common: BuildOptions = {
  outdir: 'dist',
  bundle: true,
  minify: !debug,
  sourcemap: debug,
  legalComments: 'none',
  logLevel: watch ? 'info' : 'warning',
};

const node: BuildOptions = {
  ...common,
  platform: 'node',
  target: 'node20',
  // The UMD builds of some libraries hide their imports from a bundler.
  mainFields: ['module', 'main'],
  // secretlint's profiler keeps a mark for every scan, which slows each later one.
  alias: { '@secretlint/profiler': './server/src/node/no-profiler.ts' },
};

/** The language client is a file of its own, so that activation does not even read it. */
const extension: BuildOptions = {
  ...node,
  entryPoints: ['client/src/extension.ts', 'client/src/language-client.ts'],
  external: ['vscode', './language-client'],
  supported: { 'dynamic-import': false },
};

const webview: BuildOptions = {
  ...common,
  entryPoints: { webview: 'client/webview/main.tsx' },
  target: 'chrome122',
  tsconfig: 'client/webview/tsconfig.json',
  loader: { '.ttf': 'file' },
  assetNames: '[name]',
};

const bundles: BuildOptions[] = [
  { ...node, entryPoints: { cli: 'server/src/cli/launch.ts' }, banner: { js: '#!/usr/bin/env node' } },
  { ...node, entryPoints: { commands: 'server/src/cli/main.ts' }, supported: { 'dynamic-import': false } },
  { ...node, entryPoints: { server: 'server/src/lsp/main.ts' } },
  extension,
  webview,
];

async function main(): Promise<void> {
  rmSync('dist/compiled', { recursive: true, force: true });
  if (watch) {
    for (const options of bundles) await (await context(options)).watch();
    return;
  }
  const results = await Promise.all(bundles.map((options) => build({ ...options, metafile: true })));
  writeFileSync('dist/THIRD-PARTY-NOTICES.txt', noticesOf(results.map(({ metafile }) => metafile)));
  if (!debug) execFileSync(process.execPath, ['--import', 'tsx', 'scripts/precompile.ts']);
}

main().catch((error: unknown) => {
  console.error(String(error));
  process.exitCode = 1;
});
