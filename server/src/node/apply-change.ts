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
import {
  allOrNothing,
  assertUnchanged,
  createFile,
  deleteFile,
  hasHardLinks,
  renameFile,
  replaceFile,
  type Undo,
} from './write-file';

const PLAIN_UTF_8 = { encoding: 'utf-8', bom: false } as const;

/** Writes a change to disk: all of it, or nothing if a write fails or a file has changed since it was read. */
export function applyChange(
  file: Located,
  edits: readonly Edit[],
  operations: readonly FileOperation[],
): Undo {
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
  // Nothing tells us where a file's other hard links are, so any path may have changed.
  const targets = edited.some(({ path }) => hasHardLinks(absolute(path)))
    ? ['']
    : touched.flatMap((path) => workspace.realPath(path) ?? []);

  function perform(operation: FileOperation): Undo {
    const { path } = operation;
    switch (operation.kind) {
      case 'create':
        if (foldersUpFrom(folderOf(path)).some((folder) => workspace.kindOf(folder) === 'symlink'))
          throw new Error(`${path} would be outside the repository`);
        return createFile(absolute(path), operation.text);
      case 'rename':
        return renameFile(absolute(path), absolute(operation.to));
      case 'delete':
        return deleteFile(absolute(path), latest(path).bytes);
      case 'encode':
        return replaceFile(absolute(path), latest(path).bytes, new TextEncoder().encode(latest(path).text));
    }
  }

  // Text that moves to a new file is written there before it is taken out of the old one.
  const isNew = (operation: FileOperation) =>
    operation.kind === 'create' && workspace.kindOf(operation.path) === undefined;
  const stepFor = (operation: FileOperation) => () => perform(operation);
  try {
    return allOrNothing([
      ...operations.filter(isNew).map(stepFor),
      ...edited.map(
        ({ path, before, after }) =>
          () =>
            replaceFile(absolute(path), before.bytes, after.bytes),
      ),
      ...operations.filter((operation) => !isNew(operation)).map(stepFor),
    ]);
  } finally {
    workspace.changed(...touched, ...targets);
  }
}
