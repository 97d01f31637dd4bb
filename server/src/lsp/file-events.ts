import {
  DidChangeWatchedFilesNotification,
  FileChangeType,
  type Connection,
  type GlobPattern,
} from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { pathWithin } from '../node/disk';
import type { Repository } from '../node/repositories';
import { fileOf } from './documents';
import type { Supports } from './supports';

const BATCH_MILLISECONDS = 100;
const INSIDE_GIT = /[\\/]\.git[\\/]/;
const GIT_ITSELF = /[\\/]\.git$/;

export interface FileListener {
  filesChanged(files: readonly string[]): void;
  createdOrDeleted(fileOrFolder: string, exists: boolean): void;
  /** A repository was created or removed, so files may belong to another one now. */
  rootsChanged(): void;
}

/** Has the client watch the disk, and passes on what it sees in batches. */
export class FileEvents {
  private readonly pending = new Set<string>();
  private readonly watchedRoots = new Set<string>();

  constructor(
    private readonly connection: Connection,
    private readonly supports: Supports,
    private readonly listener: FileListener,
  ) {}

  listen(): void {
    this.connection.onDidChangeWatchedFiles(({ changes }) => {
      for (const { uri, type } of changes) {
        const file = fileOf(uri);
        if (file === undefined || INSIDE_GIT.test(file)) continue;
        this.add(file);
        if (type === FileChangeType.Changed) continue;
        if (GIT_ITSELF.test(file)) this.listener.rootsChanged();
        else this.listener.createdOrDeleted(file, type === FileChangeType.Created);
      }
    });
    this.watch('**/*');
  }

  /** A client watches only its workspace folders, and a repository may reach beyond them. */
  cover({ root, analyzer }: Repository, folders: readonly string[]): void {
    const isCovered = folders.some((folder) => pathWithin(folder, root) !== undefined);
    if (isCovered || this.watchedRoots.has(root) || !this.supports.watchingElsewhere) return;
    this.watchedRoots.add(root);
    // A stray file's folder may be as large as a home folder.
    const pattern = analyzer.workspace.isRepository ? '**/*' : '*';
    this.watch({ baseUri: URI.file(root).toString(), pattern });
  }

  add(file: string): void {
    if (!this.pending.size) setTimeout(() => this.flush(), BATCH_MILLISECONDS);
    this.pending.add(file);
  }

  /** A request must see the events that came before it. */
  flush(): void {
    if (!this.pending.size) return;
    const files = [...this.pending];
    this.pending.clear();
    this.listener.filesChanged(files);
  }

  private watch(globPattern: GlobPattern): void {
    if (this.supports.watching)
      void this.connection.client.register(DidChangeWatchedFilesNotification.type, {
        watchers: [{ globPattern }],
      });
  }
}
