import { lineAt, nextLineStart, type Span } from '../../syntax';
import { inFolder, relativePath, type Workspace } from '../../workspace';
import { AGENTS_FILE, filesIn, filesUnder, foldersDownTo, identityOf } from '../find-files';
import { importedFile, importsOf } from '../imports';
import { matchesAny, matchesGlob, readScopedRule } from '../scoped-rules';
import { settingIn, stringsOf } from '../settings';
import { hiddenBy, type Chosen, type Surroundings, type Tool } from '../tool';

const SHARED_FILES = ['CLAUDE.md', '.claude/CLAUDE.md'];
const LOCAL_FILE = 'CLAUDE.local.md';
const FALLBACK_FILES = [AGENTS_FILE, `.claude/${AGENTS_FILE}`];
const SETTINGS = ['.claude/settings.json', '.claude/settings.local.json'];
const MAX_HOPS = 4;

export const CLAUDE_FILES = [...SHARED_FILES, LOCAL_FILE];

/** Its own files from the root down, with their imports. AGENTS.md only if it has none of its own. */
export const claude: Tool = {
  name: 'claude',
  label: 'Claude Code',
  signs: ['.claude', ...CLAUDE_FILES],
  choose(around, { folder, file }) {
    const { workspace } = around;
    const folders = foldersDownTo(folder);
    const excludes = [...new Set(['', folder])]
      .flatMap((one) => filesIn(workspace, one, SETTINGS))
      .flatMap((path) => stringsOf(settingIn(workspace, path, 'claudeMdExcludes')));
    // The globs are for absolute paths, so only those that start with `**` can be matched here.
    const isKept = (path: string) => !excludes.some((glob) => matchesGlob(glob, `/${path}`));
    const own = folders.map((one) => filesIn(workspace, one, CLAUDE_FILES).filter(isKept));
    const nearest = own.findLast((paths) => paths.length)?.[0];
    const paths = folders.flatMap((one) => [
      ...filesIn(workspace, one, nearest ? SHARED_FILES : FALLBACK_FILES),
      ...rulesIn(workspace, one, file),
      ...filesIn(workspace, one, [LOCAL_FILE]),
    ]);
    return {
      files: withImports(around, paths.filter(isKept)),
      whyNot: (path) => (nearest && isKept(path) ? hiddenBy(nearest) : { text: 'claudeMdExcludes names it' }),
    };
  },
  render(path, read, { project }) {
    const source = read(path);
    const comments = project.model(path)?.syntax.comments.map(({ span }) => span) ?? [];
    return withoutBlocks(source.text, readScopedRule(source).bodyStart, comments).trim();
  },
};

/** Each file followed by those that it imports, and none twice. */
function withImports(around: Surroundings, paths: readonly string[]): Chosen[] {
  const chosen = new Map<string, Chosen>();
  function visit(file: Chosen, hops: number) {
    const identity = identityOf(around.workspace, file.path);
    if (chosen.has(identity)) return;
    chosen.set(identity, file);
    for (const written of hops < MAX_HOPS ? importsOf(around, file.path) : []) {
      const path = importedFile(around, file.path, written.path);
      if (path !== undefined) visit({ path, importedBy: file.path }, hops + 1);
    }
  }
  for (const path of paths) visit({ path }, 0);
  return [...chosen.values()];
}

function rulesIn(workspace: Workspace, folder: string, file: string | undefined): string[] {
  return filesUnder(workspace, inFolder(folder, '.claude/rules'), '.md').filter((path) => {
    const source = workspace.read(path);
    const globs = source && readScopedRule(source).fields?.get('paths');
    return !globs?.length || matchesAny(globs, file && relativePath(folder, file));
  });
}

/** The text from an offset on, less those of the comments that start a line. */
function withoutBlocks(text: string, from: number, comments: readonly Span[]): string {
  let kept = '';
  for (const { start, end } of comments) {
    if (start < from || lineAt(text, start).start !== start) continue;
    kept += text.slice(from, start);
    from = lineAt(text, end).end === end ? nextLineStart(text, end) : end;
  }
  return kept + text.slice(from);
}
