import { LIMITS } from '../../syntax';
import { inFolder, nameOf } from '../../workspace';
import { asUtf8 } from '../bytes';
import { filesIn, foldersDownTo, withoutAliases } from '../find-files';
import { importedFile, importsOf } from '../imports';
import { settingIn, stringsOf } from '../settings';
import { OUTSIDE_A_REPOSITORY, type Chosen, type Read, type Surroundings, type Tool } from '../tool';

const SETTINGS = '.gemini/settings.json';
const OWN_FILE = 'GEMINI.md';
const MAX_HOPS = 5;
/** It takes all up to the next space for the path, a full stop included. */
const IMPORTED_WORD = /^[./a-z]\S*/i;

/** GEMINI.md and the names in its settings, from the root down, with imports put in their place. */
export const gemini: Tool = {
  name: 'gemini',
  label: 'Gemini CLI',
  signs: ['.gemini', OWN_FILE],
  choose(around, { folder }) {
    const { workspace } = around;
    const configured = [folder, '']
      .map((one) => stringsOf(settingIn(workspace, inFolder(one, SETTINGS), 'context', 'fileName')))
      .find((names) => names.length);
    const names = [...(configured ?? []), OWN_FILE];
    const folders = workspace.isRepository ? foldersDownTo(folder) : [folder];
    const found = folders.flatMap((one) => filesIn(workspace, one, names));
    const paths = withoutAliases(workspace, found).sort();
    return {
      files: paths.flatMap((path) => withImports(around, path)),
      whyNot: (path) =>
        names.includes(nameOf(path))
          ? OUTSIDE_A_REPOSITORY
          : { text: `context.fileName in ${SETTINGS} does not name it` },
    };
  },
  render: (path, read, around) => expand(around, read, path).trim(),
};

/** Breadth first, so that each file is reached by its fewest hops. */
function withImports(around: Surroundings, root: string): Chosen[] {
  const reached = new Map<string, { file: Chosen; hops: number }>([
    [root, { file: { path: root }, hops: 0 }],
  ]);
  for (const [importedBy, { hops }] of reached) {
    for (const { target: path } of hops < MAX_HOPS ? importsIn(around, importedBy) : []) {
      if (path === undefined || reached.has(path)) continue;
      reached.set(path, { file: { path, importedBy, inlined: true }, hops: hops + 1 });
    }
  }
  return Array.from(reached.values(), ({ file }) => file);
}

function importsIn(around: Surroundings, path: string) {
  const source = around.workspace.read(path);
  if (source?.encoding !== 'utf-8') return [];
  return importsOf(around, path).flatMap(({ span: { start } }) => {
    const word = IMPORTED_WORD.exec(source.text.slice(start))?.[0];
    return word ? { start, end: start + word.length, target: importedFile(around, path, word) } : [];
  });
}

function expand(around: Surroundings, read: Read, root: string): string {
  // Files that import one another many times over would multiply without end.
  let room: number = LIMITS.size.max;

  function expandFile(path: string, open: readonly string[]): string {
    const { text, bytes, encoding } = read(path);
    if (encoding !== 'utf-8') return asUtf8(bytes);
    room -= text.length;
    let expanded = '';
    let from = 0;
    for (const { start, end, target } of open.length < MAX_HOPS ? importsIn(around, path) : []) {
      if (room < 0) break;
      if (start < from) continue;
      expanded += text.slice(from, start - 1) + inPlaceOf(text.slice(start, end), target, open);
      from = end;
    }
    return expanded + text.slice(from);
  }

  function inPlaceOf(word: string, target: string | undefined, open: readonly string[]): string {
    if (target === undefined) return `<!-- Import failed: ${word} -->`;
    if (open.includes(target)) return `<!-- File already processed: ${word} -->`;
    const text = expandFile(target, [...open, target]);
    return `<!-- Imported from: ${word} -->\n${text}\n<!-- End of import from: ${word} -->`;
  }

  return expandFile(root, []);
}
