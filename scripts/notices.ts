import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Metafile } from 'esbuild';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(?:licen[cs]e|copying|notice)/i;

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly author?: string | { readonly name: string };
}

/** The licence of every package that has code in the bundles. */
export function noticesOf(bundles: readonly Metafile[]): string {
  const folders = bundles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.entries(inputs))
    .flatMap(([file, { bytesInOutput }]) => (bytesInOutput ? (PACKAGE_FOLDER.exec(file)?.[0] ?? []) : []));
  const notices = new Set(Array.from(new Set(folders), noticeOf).sort());
  return ['agentsmd includes the following packages.', ...notices].join(`\n\n${'-'.repeat(80)}\n\n`) + '\n';
}

function noticeOf(folder: string): string {
  const read = (file: string) => readFileSync(path.join(folder, file), 'utf8').trim();
  const { name, version, license, author } = JSON.parse(read('package.json')) as Manifest;
  const texts = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  if (!texts.length && !license) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  const credit = author ? `, by ${typeof author === 'string' ? author : author.name}` : '';
  return [`${name} ${version} (${license ?? 'see below'})${credit}`, ...texts.map(read)].join('\n\n');
}
