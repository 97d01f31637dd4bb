import { AGENTS_FILE, filesIn, identityOf } from '../loading';
import { filesUnder } from '../loading/find-files';
import { readScopedRule, type ScopedRule } from '../loading/scoped-rules';
import { inFolder, type Workspace } from '../workspace';

/** A file that some tool loads whatever the task is. */
export interface MergeSource {
  readonly path: string;
  /** True for one of several rule files, each on a subject of its own. False for a guide to the whole folder. */
  readonly isRule: boolean;
}

/** CLAUDE.local.md and AGENTS.override.md are one person's, so they are not here. */
const GUIDES = ['CLAUDE.md', '.claude/CLAUDE.md', 'GEMINI.md'];
const ROOT_GUIDES = [
  '.github/copilot-instructions.md',
  '.cursorrules',
  '.windsurfrules',
  '.clinerules',
  '.rules',
  'AGENT.md',
];

type Fields = ScopedRule['fields'];

const RULE_FOLDERS = [
  { name: '.claude/rules', ending: '.md', isAlways: (fields: Fields) => !fields?.get('paths')?.length },
  {
    name: '.cursor/rules',
    ending: '.mdc',
    isAlways: (fields: Fields) => fields?.get('alwaysApply')?.[0] === 'true',
  },
  {
    name: '.github/instructions',
    ending: '.instructions.md',
    isAlways: (fields: Fields) => fields?.get('applyTo')?.some((glob) => glob === '**' || glob === '**/*'),
    isRootOnly: true,
  },
];

const OWNER = /^(.*?)(?:^|\/)(?:\.claude\/|\.cursor\/|CLAUDE\.md$|GEMINI\.md$)/;

/** The folders that may have something to merge, each before those below it. */
export const foldersWithSources = (workspace: Workspace): string[] =>
  [...new Set(['', ...workspace.tree.files.flatMap((path) => OWNER.exec(path)?.[1] ?? [])])].sort();

/** Symlinks are other names for a file, and what git ignores is one person's. */
export function sourcesIn(workspace: Workspace, folder: string): MergeSource[] {
  const guides = filesIn(workspace, folder, folder ? GUIDES : [...GUIDES, ...ROOT_GUIDES]);
  const rules = RULE_FOLDERS.filter(({ isRootOnly }) => !isRootOnly || !folder).flatMap(
    ({ name, ending, isAlways }) =>
      filesUnder(workspace, inFolder(folder, name), ending).filter((path) => {
        const source = workspace.read(path);
        return source && isAlways(readScopedRule(source).fields);
      }),
  );
  const target = identityOf(workspace, inFolder(folder, AGENTS_FILE));
  return [
    ...guides.map((path) => ({ path, isRule: false })),
    ...rules.map((path) => ({ path, isRule: true })),
  ].filter(
    ({ path }) =>
      identityOf(workspace, path) === path && path !== target && !workspace.isNeverCommitted(path),
  );
}

const NAMES_THE_TARGET = /\bAGENTS\.md\b/;
const HEADING_OR_BLANK = /^\s*(?:#{1,6}\s.*)?$/;
const PARAGRAPH_BREAK = /\n\s*\n|\n(?=\s*[-*+#]\s)/;
/** A sentence, and perhaps an import. */
const MAX_PARAGRAPHS_OF_A_POINTER = 2;

/** True if it says nothing but to send the reader to AGENTS.md. */
export function isPointer(workspace: Workspace, path: string): boolean {
  const source = workspace.read(path);
  const lines = source?.text.slice(readScopedRule(source).bodyStart).split(/\r?\n/) ?? [];
  const body = lines.map((line) => (HEADING_OR_BLANK.test(line) ? '' : line)).join('\n');
  const isOneThought = (paragraph: string) => paragraph.trim().split('\n').length <= 2;
  const paragraphs = body.split(PARAGRAPH_BREAK).filter((paragraph) => paragraph.trim());
  return (
    paragraphs.length <= MAX_PARAGRAPHS_OF_A_POINTER &&
    paragraphs.every((paragraph) => NAMES_THE_TARGET.test(paragraph) && isOneThought(paragraph))
  );
}

/** The files of a folder that hold instructions which a merge would move. */
export const mergeableIn = (workspace: Workspace, folder: string): string[] =>
  sourcesIn(workspace, folder).flatMap(({ path }) => (isPointer(workspace, path) ? [] : path));
