import { statSync } from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { decode, inFolder, Unreadable, type Analysis } from '../core';
import { causeOf } from '../node/disk';
import { absolutePath, Repositories, type Located } from '../node/repositories';
import { displayPath, UsageError } from './terminal';

export const STANDARD_INPUT = '-';

export interface Input extends Located {
  /** As output shows it. */
  readonly name: string;
}

export const repositories = new Repositories([process.cwd()]);

export const inputOf = (located: Located): Input => ({
  ...located,
  name: displayPath(absolutePath(located, located.path)),
});

export function isFolder(argument: string): boolean {
  try {
    return statSync(argument).isDirectory();
  } catch (error) {
    throw new UsageError(`cannot read ${argument}: ${causeOf(error)}`);
  }
}

/** A file named on the command line. Standard input stands in for the working folder's AGENTS.md. */
export async function namedInput(argument: string): Promise<Input> {
  if (argument !== STANDARD_INPUT) return inputOf(repositories.locateFile(path.resolve(argument)));
  const folder = repositories.locateFolder(process.cwd());
  const file = inFolder(folder.path, 'AGENTS.md');
  folder.analyzer.workspace.edit(file, decode(await buffer(process.stdin)).text);
  return { ...folder, path: file, name: STANDARD_INPUT };
}

export async function analyzeArgument(argument: string): Promise<Analysis> {
  const input = await namedInput(argument);
  try {
    return await input.analyzer.analyze(input.path);
  } catch (error) {
    throw error instanceof Unreadable ? new UsageError(`cannot read ${input.name}: ${error.message}`) : error;
  }
}
