import { folderOf, nameOf } from '../workspace';
import { AGENTS_FILE, filesIn, foldersDownTo, identityOf } from './find-files';
import type { Choice, SkipReason, Surroundings, Tool } from './tool';

export interface Unread {
  readonly path: string;
  readonly reason: SkipReason;
}

function isChosen({ workspace }: Surroundings, choice: Choice, path: string): boolean {
  const identity = identityOf(workspace, path);
  return choice.files.some((file) => identityOf(workspace, file.path) === identity);
}

/** Each AGENTS.md in or above a folder that the tool passes over. */
export const unreadAbove = (around: Surroundings, choice: Choice, folder: string): Unread[] =>
  foldersDownTo(folder)
    .flatMap((one) => filesIn(around.workspace, one, [AGENTS_FILE]))
    .filter((path) => !isChosen(around, choice, path))
    .map((path) => ({ path, reason: choice.whyNot(path) }));

/** Why a tool that works in an instruction file's own folder does not read it. Nothing if it does. */
export function whyUnread(around: Surroundings, tool: Tool, path: string): SkipReason | undefined {
  const choice = tool.choose(around, { folder: folderOf(path) });
  return isChosen(around, choice, path) ? undefined : whyNotChosen(choice, path);
}

export const whyNotChosen = (choice: Choice, path: string): SkipReason =>
  nameOf(path) === AGENTS_FILE ? choice.whyNot(path) : { text: 'it does not look for this name' };
