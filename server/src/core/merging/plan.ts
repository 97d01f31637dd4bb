import { lineEndAt, replace, type Edit, type FileOperation } from '../editing';
import { AGENTS_FILE, identityOf, toolsInUse } from '../loading';
import { isCode, parse, textOf } from '../syntax';
import { inFolder, isWithin, nameOf, type Source } from '../workspace';
import { counted } from '../../simulation/figures';
import { adopt, combine, type Combined } from './combine';
import { connect, importOf, prove, type Open } from './connect';
import { CannotMerge, Draft, type MergedFile, type MergeHost, type MergePlan } from './draft';
import { prepare, relinked, withoutPointers } from './prepare';
import { foldersWithSources, isPointer, sourcesIn } from './sources';

/** Their tools follow an import, and look for them by name, so they stay and import AGENTS.md. */
const STAYS = /(?:^|\/)(?:CLAUDE|GEMINI)\.md$/;

/** What merging would do in a folder and below it. `open` gives an analyzer on the result, to prove it with. */
export async function planMerge(host: MergeHost, top: string, open: Open): Promise<MergePlan> {
  const { workspace, configuration } = host;
  const draft = new Draft(workspace);
  const merges = foldersWithSources(workspace).flatMap((folder) => {
    const target = inFolder(folder, AGENTS_FILE);
    const config = configuration.of(target);
    const sources = sourcesIn(workspace, folder).map(({ path }) => path);
    const hasText = workspace.read(target) || sources.some((path) => !isPointer(workspace, path));
    const isWanted = isWithin(top, folder) && sources.length && hasText && !config.ignored;
    return isWanted ? { folder, target, sources, tools: toolsInUse(workspace, config, folder) } : [];
  });

  for (const { folder, target, tools } of merges) {
    await mergeFolder(host, draft, folder, open);
    for (const tool of tools) await connect(draft, open, tool, target);
  }
  if (!draft.files.length) return { title: 'Nothing to merge', edits: [], files: [], notes: [] };

  const result = open(draft);
  for (const { target, tools, sources } of merges) {
    const readers = [];
    for (const tool of tools) if (await prove(host, result, tool, target, sources)) readers.push(tool.label);
    if (readers.length) draft.notes.push(`${target} is read exactly once by: ${readers.join(', ')}.`);
  }
  const { files, notes } = draft;
  return { title: 'Merge into AGENTS.md', ...changeOf(files), files, notes };
}

async function mergeFolder(host: MergeHost, draft: Draft, folder: string, open: Open): Promise<void> {
  const { workspace } = host;
  const target = inFolder(folder, AGENTS_FILE);
  const sources = sourcesIn(workspace, folder).filter(({ path }) => !isPointer(workspace, path));
  if (!sources.length) return;
  const rival = [...workspace.entries(folder).keys()].find(
    (name) => name !== AGENTS_FILE && name.toLowerCase() === 'agents.md',
  );
  if (rival) throw new CannotMerge(`${inFolder(folder, rival)} must be renamed to ${AGENTS_FILE} first`);

  const destination = { workspace, target, merged: sources.map(({ path }) => path) };
  let text = workspace.kindOf(target)
    ? relinked((await soundSource(host, target)).text, target, destination)
    : '';
  for (const source of sources) {
    const { path, isRule } = source;
    const written = await soundSource(host, path);
    const { text: incoming, pointers } = withoutPointers(prepare(source, written, destination));
    const combined =
      text.trim() || isRule
        ? combine(text.trim() ? text : `# ${AGENTS_FILE}\n`, incoming, isRule)
        : adopt(incoming);
    const stays = !isRule && STAYS.test(path);
    text = combined.text;
    draft.write(path, stays ? importOf(target, path) + lineEndAt(written.text) : undefined);
    draft.notes.push(noteOn(path, target, combined, pointers, stays));
  }
  draft.write(identityOf(workspace, target), text);

  const gone = destination.merged.filter((path) => draft.textOf(path) === undefined);
  const { tree } = open(draft).workspace;
  const dangling = tree.files.find(
    (path) => workspace.isSymlink(path) && gone.includes(identityOf(workspace, path)),
  );
  if (dangling)
    throw new CannotMerge(`${dangling} is a symlink to a file that would be deleted. Delete the link first`);
  for (const path of gone.filter((one) => text.includes(nameOf(one))))
    draft.notes.push(`${target} still mentions ${path}: read that line again.`);
}

/** A file whose text can be moved with nothing lost or hidden. */
async function soundSource(host: MergeHost, path: string): Promise<Source> {
  const source = host.workspace.tryRead(path);
  if (source instanceof Error) throw new CannotMerge(`${path} cannot be read: ${source.message}`);
  const { text, refusals, blocks, comments, wrapper } = parse(source.text);
  const faults = {
    'is not UTF-8': source.encoding !== 'utf-8',
    'holds a secret': (await host.maskedText(path)) !== text,
    'is past a limit': refusals.length > 0,
    'is wrapped in a code fence': wrapper !== undefined,
    'has a code fence that is never closed': blocks.some((block) => isCode(block) && !block.closed),
    'has a comment that is never closed': comments.some(({ span }) => !textOf(text, span).endsWith('-->')),
  };
  const [fault] = Object.entries(faults).find(([, holds]) => holds) ?? [];
  if (fault) throw new CannotMerge(`${path} ${fault}. Mend that first`);
  return source;
}

function noteOn(
  path: string,
  target: string,
  { added, repeated, droppedTitles }: Combined,
  pointers: readonly string[],
  stays: boolean,
): string {
  const titles = droppedTitles.map((title) => `"${title}"`).join(', ');
  return [
    `${path}: ${counted(added, 'line')} moved to ${target}${repeated ? `, and ${counted(repeated, 'repeated line')} left out` : ''}.`,
    ...(titles ? [`Headings left out: ${titles}.`] : []),
    ...pointers.map((pointer) => `Left out, since it only points there: "${pointer.replace(/\s+/g, ' ')}"`),
    stays ? 'The file now only imports AGENTS.md.' : 'The file is deleted.',
  ].join(' ');
}

function changeOf(files: readonly MergedFile[]): { edits: Edit[]; operations: FileOperation[] } {
  const edits: Edit[] = [];
  const operations: FileOperation[] = [];
  for (const { path, before, after } of files) {
    if (after === undefined) operations.push({ kind: 'delete', path });
    else if (before === undefined) operations.push({ kind: 'create', path, text: after });
    else edits.push({ ...replace({ start: 0, end: before.length }, after), path });
  }
  return { edits, operations };
}
