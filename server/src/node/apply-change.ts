import { rmSync } from 'node:fs';
import {
  applyEdits,
  canEncode,
  folderOf,
  foldersUpFrom,
  withText,
  type Edit,
  type FileOperation,
  type Source,
} from '../core';
import { absolutePath, type Located } from './repositories';
import { assertUnchanged, createFile, renameFile, replaceFile } from './write-file';

const PLAIN_UTF_8 = { encoding: 'utf-8', bom: false } as const;

/** Writes to disk what was worked out from the workspace's view of a file, unless that view is out of date. */
export function applyChange(
  file: Located,
  edits: readonly Edit[],
  operations: readonly FileOperation[],
): void {
  const { workspace } = file.analyzer;
  const absolute = (path: string) => absolutePath(file, path);
  const sourceOf = (path: string): Source => {
    const source = workspace.tryRead(path);
    if (source instanceof Error) throw source;
    return source;
  };

  const edited = [...new Set(edits.map((edit) => edit.path ?? file.path))].map((path) => {
    const before = sourceOf(path);
    const text = applyEdits(
      before.text,
      edits.filter((edit) => (edit.path ?? file.path) === path),
    );
    const storage = operations.some((one) => one.kind === 'encode' && one.path === path)
      ? PLAIN_UTF_8
      : before;
    if (!canEncode(text, storage.encoding))
      throw new Error('its encoding cannot hold the new text; save it as UTF-8 first');
    assertUnchanged(absolute(path), before.bytes);
    return { path, before, after: withText(storage, text) };
  });
  const latest = (path: string) => edited.find((one) => one.path === path)?.after ?? sourceOf(path);
  const touched = [
    ...edited.map(({ path }) => path),
    ...operations.flatMap((one) => (one.kind === 'rename' ? [one.path, one.to] : one.path)),
  ];
  const targets = touched.flatMap((path) => workspace.realPath(path) ?? []);

  function perform(operation: FileOperation) {
    const { path } = operation;
    if (operation.kind === 'create') {
      const leadsOutside = foldersUpFrom(folderOf(path)).some(
        (folder) => workspace.kindOf(folder) === 'symlink',
      );
      if (leadsOutside) throw new Error(`${path} would be outside the repository`);
      createFile(absolute(path), operation.text);
    } else if (operation.kind === 'rename') {
      renameFile(absolute(path), absolute(operation.to));
    } else if (operation.kind === 'delete') {
      assertUnchanged(absolute(path), latest(path).bytes);
      rmSync(absolute(path));
    } else {
      replaceFile(absolute(path), latest(path).bytes, new TextEncoder().encode(latest(path).text));
    }
  }

  try {
    // Text that moves to a new file is written there before it is taken out of the old one.
    const isNew = (operation: FileOperation) =>
      operation.kind === 'create' && workspace.kindOf(operation.path) === undefined;
    const [first, last] = [operations.filter(isNew), operations.filter((operation) => !isNew(operation))];
    first.forEach(perform);
    for (const { path, before, after } of edited) replaceFile(absolute(path), before.bytes, after.bytes);
    last.forEach(perform);
  } finally {
    workspace.changed(...touched, ...targets);
  }
}
