import { memoize } from '../../syntax';
import { folderOf, nameOf, type Entries, type Workspace } from '../../workspace';

export const stemOf = (name: string): string => name.replace(/(?<=.)\.[^./]+$/, '');

const keyOf = (name: string) => name.toLowerCase().replace(/(?<=.)\..*/s, '');

const byFirstPart = memoize((entries: Entries) => {
  const names = new Map<string, string[]>();
  for (const name of entries.keys()) {
    const alike = names.get(keyOf(name));
    if (alike) alike.push(name);
    else names.set(keyOf(name), [name]);
  }
  return names;
});

/** The names in a path's folder that are like its own up to the first dot, in any letter case. */
export const namesLike = (workspace: Workspace, path: string): readonly string[] =>
  byFirstPart(workspace.entries(folderOf(path))).get(keyOf(nameOf(path))) ?? [];
