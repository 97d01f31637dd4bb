import type { Outline } from '../sections';
import type { LineIndex } from '../syntax';
import type { FileTeam } from '../team';
import type { Workspace } from '../workspace';
import type { FileFlow } from './team/file-flow';

/** A file's syntax, and what its latest snapshot has worked out from that so far. */
export interface Reading {
  readonly owner: object;
  readonly outline: Outline;
  /** Those of an earlier version, from which the readers keep what has not changed. */
  readonly earlierTeam: FileTeam | undefined;
  readonly earlierFlow: FileFlow | undefined;
  lines?: LineIndex;
  team?: FileTeam;
  flow?: FileFlow;
}

/** Syntax takes some fifty times the memory of its text. This much holds the files of nearly any repository. */
const MAX_CLOSED_CHARACTERS = 400_000;
/** Whatever their size, so that a check does not drop the files above the one that it is checking. */
const MIN_CLOSED_FILES = 8;
/** A short file still has a team, which may be large. */
const MAX_CLOSED_FILES = 100;

/** Holds the syntax of open files, and of the closed files that were used last. The cache by section hangs from it. */
export class ParsedFiles {
  private readonly files = new Map<string, { reading: Reading; usedAt: number }>();
  private clock = 0;

  constructor(private readonly workspace: Workspace) {}

  of(path: string): Reading | undefined {
    const file = this.files.get(path);
    if (file) file.usedAt = ++this.clock;
    return file?.reading;
  }

  keep(path: string, reading: Reading): void {
    const isNew = !this.files.has(path);
    this.files.set(path, { reading, usedAt: ++this.clock });
    if (isNew) this.dropLeastUsed();
  }

  drop(path: string): void {
    this.files.delete(path);
  }

  private dropLeastUsed(): void {
    const closed = [...this.files].filter(([path]) => !this.workspace.isOpen(path));
    let characters = 0;
    for (const [index, [path, { reading }]] of closed.sort(([, a], [, b]) => b.usedAt - a.usedAt).entries()) {
      characters += Math.max(reading.outline.syntax.text.length, MAX_CLOSED_CHARACTERS / MAX_CLOSED_FILES);
      if (index >= MIN_CLOSED_FILES && characters > MAX_CLOSED_CHARACTERS) this.drop(path);
    }
  }
}
