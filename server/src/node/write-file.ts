/** Writes that happen whole or not at all. Each returns its undo, for a change that spans several files. */
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { isSameEntry } from './disk';

export type Undo = () => void;

const BUSY = new Set(['EPERM', 'EBUSY', 'EACCES']);
const PAUSES_IN_MILLISECONDS = [10, 30, 100, 300, 600];

/** On Windows a virus scanner or an indexer holds a file for a moment after each write. */
function rename(from: string, to: string, [pause, ...later] = PAUSES_IN_MILLISECONDS): void {
  try {
    fs.renameSync(from, to);
  } catch (error) {
    if (pause === undefined || !BUSY.has((error as NodeJS.ErrnoException).code ?? '')) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    rename(from, to, later);
  }
}

/** Runs the steps in order. If one fails, those before it are undone. */
export function allOrNothing(steps: readonly (() => Undo)[]): Undo {
  const undos: Undo[] = [];
  const undoAll = () => {
    for (const undo of undos.toReversed()) undo();
  };
  try {
    for (const step of steps) undos.push(step());
  } catch (error) {
    undoAll();
    throw error;
  }
  return undoAll;
}

/** Throws unless the file still holds these bytes and may be written. */
export function assertUnchanged(file: string, expected: Uint8Array): void {
  fs.accessSync(file, fs.constants.W_OK);
  if (!fs.readFileSync(file).equals(expected)) throw new Error('it was changed by someone else meanwhile');
}

export const hasHardLinks = (file: string): boolean => fs.statSync(file).nlink > 1;

/** Gives a file new content, and keeps its mode, its owner, and every symlink and hard link to it. */
export function replaceFile(file: string, expected: Uint8Array, bytes: Uint8Array): Undo {
  const target = fs.realpathSync(file);
  (canBeSwapped(target) ? swap : overwrite)(target, expected, bytes);
  // Writing in place needs no room for a second copy, so it also works on the disk that has just filled up.
  return () => {
    overwrite(target, bytes, expected);
  };
}

/** A new file in its place would be cut off from its hard links, and only root can give it to another owner. */
function canBeSwapped(file: string): boolean {
  const { uid, gid } = fs.statSync(file);
  const user = process.getuid?.();
  const keepsOwner = !user || (uid === user && (process.getgroups?.().includes(gid) ?? true));
  return keepsOwner && !hasHardLinks(file);
}

function swap(file: string, expected: Uint8Array, bytes: Uint8Array): void {
  const { mode, uid, gid } = fs.statSync(file);
  const draft = path.join(path.dirname(file), `.agentsmd-${randomUUID()}.tmp`);
  try {
    fs.writeFileSync(draft, bytes, { flag: 'wx', mode, flush: true });
    const made = fs.statSync(draft);
    if (made.uid !== uid || made.gid !== gid) fs.chownSync(draft, uid, gid);
    fs.chmodSync(draft, mode);
    assertUnchanged(file, expected);
    rename(draft, file);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

function overwrite(file: string, expected: Uint8Array, bytes: Uint8Array): void {
  assertUnchanged(file, expected);
  const descriptor = fs.openSync(file, 'r+');
  const write = (content: Uint8Array, start: number, end: number) => {
    for (let at = start; at < end;) at += fs.writeSync(descriptor, content, at, end - at, at);
  };
  try {
    // The file grows first, so a full disk stops the write before any old byte is touched.
    write(bytes, expected.length, bytes.length);
    write(bytes, 0, Math.min(expected.length, bytes.length));
    fs.ftruncateSync(descriptor, bytes.length);
    fs.fsyncSync(descriptor);
  } catch (error) {
    fs.ftruncateSync(descriptor, expected.length);
    write(expected, 0, expected.length);
    throw error;
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Never overwrites. */
export function createFile(file: string, content: string | Uint8Array): Undo {
  return allOrNothing([
    ...stepsToMakeFolder(path.dirname(file)),
    () => {
      fs.writeFileSync(file, '', { flag: 'wx' });
      return () => {
        fs.rmSync(file, { force: true });
      };
    },
    () => {
      fs.writeFileSync(file, content, { flush: true });
      return () => undefined;
    },
  ]);
}

/** Never overwrites, though on a disk that ignores letter case the new name may be the file's own. */
export function renameFile(from: string, to: string): Undo {
  const taken = fs.lstatSync(to, { throwIfNoEntry: false });
  if (taken && !isSameEntry(from, to)) throw new Error(`${path.basename(to)} already exists`);
  return allOrNothing([
    ...stepsToMakeFolder(path.dirname(to)),
    () => {
      rename(from, to);
      return () => {
        rename(to, from);
      };
    },
  ]);
}

export function deleteFile(file: string, expected: Uint8Array): Undo {
  assertUnchanged(file, expected);
  const stats = fs.lstatSync(file);
  const link = stats.isSymbolicLink() ? fs.readlinkSync(file) : undefined;
  fs.rmSync(file);
  return () => {
    if (link) fs.symlinkSync(link, file);
    else fs.writeFileSync(file, expected, { flag: 'wx', mode: stats.mode });
  };
}

function stepsToMakeFolder(folder: string): (() => Undo)[] {
  const parent = path.dirname(folder);
  if (fs.existsSync(folder) || parent === folder) return [];
  const make = () => {
    fs.mkdirSync(folder);
    return () => {
      fs.rmdirSync(folder);
    };
  };
  return [...stepsToMakeFolder(parent), make];
}
