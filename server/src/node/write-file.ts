import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

/** Throws unless the file still holds these bytes and may be written. */
export function assertUnchanged(file: string, expected: Uint8Array): void {
  fs.accessSync(file, fs.constants.W_OK);
  if (!fs.readFileSync(file).equals(expected)) throw new Error('it was changed by someone else meanwhile');
}

/** Swaps in new content in one step, keeping the file's mode and owner and any symlink that leads to it. */
export function replaceFile(file: string, expected: Uint8Array, bytes: Uint8Array): void {
  const target = fs.realpathSync(file);
  const { mode, uid, gid } = fs.statSync(target);
  const draft = path.join(path.dirname(target), `.agentsmd-${randomUUID()}.tmp`);
  try {
    fs.writeFileSync(draft, bytes, { flag: 'wx', mode, flush: true });
    if (process.getuid?.() === 0) fs.chownSync(draft, uid, gid);
    fs.chmodSync(draft, mode);
    assertUnchanged(target, expected);
    fs.renameSync(draft, target);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** Never overwrites. */
export function createFile(file: string, text: string): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text, { flag: 'wx' });
}

/** Never overwrites, though on a disk that ignores letter case the new name may be the file's own. */
export function renameFile(from: string, to: string): void {
  const taken = fs.lstatSync(to, { throwIfNoEntry: false });
  if (taken && taken.ino !== fs.lstatSync(from).ino) throw new Error(`${path.basename(to)} already exists`);
  fs.mkdirSync(path.dirname(to), { recursive: true });
  fs.renameSync(from, to);
}
