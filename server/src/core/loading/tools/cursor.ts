import ignore from 'ignore';
import { inFolder, relativePath, type Workspace } from '../../workspace';
import { AGENTS_FILE, filesIn, filesUnder, foldersDownTo } from '../find-files';
import { matchesAny, readScopedRule } from '../scoped-rules';
import type { Tool } from '../tool';

const LEGACY_FILE = '.cursorrules';
const IGNORE_FILE = '.cursorignore';
const MARKDOWN_FILES = ['CLAUDE.md', 'CLAUDE.local.md', AGENTS_FILE];

/** The rules and Markdown files of every folder from the root down. None hides another. */
export const cursor: Tool = {
  name: 'cursor',
  label: 'Cursor',
  signs: ['.cursor', LEGACY_FILE],
  choose({ workspace }, { folder, file }) {
    const ignored = ignore({ allowRelativePaths: true }).add(workspace.read(IGNORE_FILE)?.text ?? '');
    const paths = foldersDownTo(folder).flatMap((one) => [
      ...rulesIn(workspace, one, file),
      ...filesIn(workspace, one, MARKDOWN_FILES).filter((path) => !ignored.ignores(path)),
    ]);
    return {
      files: [...filesIn(workspace, '', [LEGACY_FILE]), ...paths].map((path) => ({ path })),
      whyNot: () => ({ text: `${IGNORE_FILE} names it` }),
    };
  },
  render(path, read) {
    const source = read(path);
    return path.endsWith('.mdc') ? source.text.slice(readScopedRule(source).bodyStart).trim() : source.text;
  },
};

const rulesIn = (workspace: Workspace, folder: string, file: string | undefined): string[] =>
  filesUnder(workspace, inFolder(folder, '.cursor/rules'), '.mdc').filter((path) => {
    const source = workspace.read(path);
    const fields = source && readScopedRule(source).fields;
    return (
      fields?.get('alwaysApply')?.[0] === 'true' ||
      matchesAny(fields?.get('globs') ?? [], file && relativePath(folder, file))
    );
  });
