import { existsSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import {
  BASELINE_FILE,
  decode,
  inFolder,
  isVendored,
  isWithin,
  nameOf,
  Unreadable,
  type Analysis,
  type Checked,
} from '../core';
import { absolutePath, Repositories, type Located } from '../node/repositories';
import { displayPath, UsageError, warn } from './terminal';

export const STANDARD_INPUT = '-';

export interface Input extends Located {
  /** As output shows it. */
  readonly name: string;
}

export const repositories = new Repositories([process.cwd()], { mayRunGit: true });

export const inputOf = (located: Located): Input => ({
  ...located,
  name: displayPath(absolutePath(located, located.path)),
});

function isFolder(argument: string): boolean {
  try {
    return statSync(argument).isDirectory();
  } catch {
    // Reading it as a file will fail in turn, and name the cause.
    return false;
  }
}

/** A file named on the command line. Standard input stands in for the working folder's AGENTS.md. */
async function namedInput(argument: string): Promise<Input> {
  if (argument !== STANDARD_INPUT) return namedFile(path.resolve(argument));
  const folder = repositories.locateFolder(process.cwd());
  const file = inFolder(folder.path, 'AGENTS.md');
  folder.analyzer.workspace.edit(file, decode(await buffer(process.stdin)).text);
  return { ...folder, path: file, name: STANDARD_INPUT };
}

export const analyzeArgument = (argument: string): Promise<Analysis> =>
  withInput(argument, ({ analyzer, path }) => analyzer.analyze(path));

export const checkArgument = (argument: string): Promise<Checked> =>
  withInput(argument, ({ analyzer, path }) => analyzer.check(path));

async function withInput<Result>(argument: string, use: (input: Input) => Promise<Result>): Promise<Result> {
  const input = await namedInput(argument);
  try {
    return await use(input);
  } catch (error) {
    throw error instanceof Unreadable ? new UsageError(`cannot read ${input.name}: ${error.message}`) : error;
  }
}

/** A symlink that leaves its repository is followed only here, where the user named it. */
function namedFile(file: string): Input {
  const input = inputOf(repositories.locateFile(file));
  if (input.analyzer.workspace.kindOf(input.path) !== 'symlink' || !existsSync(file)) return input;
  return { ...repositories.locateFile(realpathSync(file)), name: input.name };
}

/** A symlink that only the walk found, and that leads nowhere, is worth a word but not a failed run. */
export function filesIn(part: Located): Input[] {
  const { analyzer } = part;
  // Naming a vendored folder asks for its guides.
  const isInVendored = isVendored(analyzer.workspace, inFolder(part.path, 'package/AGENTS.md'));
  const found = [...analyzer.files(), ...(isInVendored ? analyzer.vendoredFiles() : [])]
    .filter((file) => isWithin(part.path, file))
    .map((file) => inputOf({ ...part, path: file }));
  const deadLinks = found.filter((input) => part.analyzer.workspace.kindOf(input.path) === 'symlink');
  for (const { name } of deadLinks)
    warn(`passed over ${name}: it is a symlink that leads nowhere in this repository`);
  return found.filter((input) => !deadLinks.includes(input));
}

/** Git is asked for the tracked files of ignored folders while the disk is walked. */
async function filesUnder(argument: string): Promise<Input[]> {
  const folder = realpathSync(argument);
  void repositories.locateFolder(folder).analyzer.knowCheckout();
  const parts = repositories.under(folder);
  await Promise.all(parts.map(({ analyzer }) => analyzer.knowCheckout()));
  return parts.flatMap(filesIn);
}

/** The files that some arguments stand for. A symlink and its target are one, under the name AGENTS.md. */
export async function inputsOf(paths: readonly string[]): Promise<Input[]> {
  const byTarget = new Map<string, Input>();
  for (const argument of paths.length ? paths : ['.']) {
    for (const input of isFolder(argument) ? await filesUnder(argument) : [await namedInput(argument)]) {
      const target = absolutePath(input, input.analyzer.workspace.realPath(input.path) ?? input.path);
      const rival = byTarget.get(target);
      if (!rival || (nameOf(rival.path) !== 'AGENTS.md' && nameOf(input.path) === 'AGENTS.md'))
        byTarget.set(target, input);
    }
  }
  return [...byTarget.values()];
}

/** The configuration files and baselines that bear on some inputs, and are not among them. */
export function settingsFilesOf(inputs: readonly Input[]): Input[] {
  const all = inputs.flatMap((input) =>
    [input.analyzer.configuration.of(input.path).path ?? [], BASELINE_FILE]
      .flat()
      .filter((file) => input.analyzer.workspace.kindOf(file))
      .map((file) => inputOf({ ...input, path: file })),
  );
  const byName = new Map(all.map((input) => [input.name, input]));
  for (const { name } of inputs) byName.delete(name);
  return [...byName.values()];
}
