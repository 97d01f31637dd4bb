/** Bundles everything into dist/. With `--watch` it keeps doing so, unminified and with source maps. */
import { existsSync } from 'node:fs';
import { build, context, type BuildOptions } from 'esbuild';

const WEBVIEW = 'client/webview/main.tsx';
const NO_PROFILER = './server/src/node/no-profiler.ts';

const watch = process.argv.includes('--watch');

const common: BuildOptions = {
  outdir: 'dist',
  bundle: true,
  minify: !watch,
  sourcemap: watch,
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
  alias: existsSync(NO_PROFILER) ? { '@secretlint/profiler': NO_PROFILER } : {},
};

const webview: BuildOptions = {
  ...common,
  entryPoints: { webview: WEBVIEW },
  target: 'chrome122',
  tsconfig: 'client/webview/tsconfig.json',
  loader: { '.ttf': 'file' },
  assetNames: '[name]',
};

const bundles: BuildOptions[] = [
  { ...node, entryPoints: { cli: 'server/src/cli/main.ts' }, banner: { js: '#!/usr/bin/env node' } },
  { ...node, entryPoints: { server: 'server/src/lsp/main.ts' } },
  { ...node, entryPoints: { extension: 'client/src/extension.ts' }, external: ['vscode'] },
  ...(existsSync(WEBVIEW) ? [webview] : []),
];

async function main(): Promise<void> {
  if (watch) await Promise.all(bundles.map(async (options) => (await context(options)).watch()));
  else await Promise.all(bundles.map((options) => build(options)));
}

// esbuild has already printed what went wrong.
main().catch(() => (process.exitCode = 1));
