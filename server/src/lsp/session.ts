import { Emitter, type Connection, type InitializeParams } from 'vscode-languageserver';
import { roleOf, Unreadable } from '../core';
import { Repositories, type Located } from '../node/repositories';
import type { Request } from '../protocol/request';
import { Documents, fileOf } from './documents';
import { Snapshot } from './snapshot';
import { supportsOf, type Supports } from './supports';

/** The state of one connection: open documents laid over the repositories that they belong to. */
export class Session {
  readonly supports: Supports;
  readonly documents = new Documents();
  private readonly repositories: Repositories;
  private readonly changed = new Emitter<void>();

  /** Fires when any analysis may have changed. */
  readonly onChanged = this.changed.event;

  constructor(
    readonly connection: Connection,
    params: InitializeParams,
  ) {
    this.supports = supportsOf(params);
    this.repositories = new Repositories(
      params.workspaceFolders?.flatMap(({ uri }) => fileOf(uri) ?? []) ?? [],
    );
    this.documents.onDidChangeContent(({ document }) => this.edit(document.uri, document.getText()));
    this.documents.onDidClose(({ document }) => this.edit(document.uri, undefined));
    this.documents.listen(connection);
  }

  /** Answers a request of our own. An `undefined` result reaches the client as `null`. */
  answer<Params, Result>(
    { method }: Request<Params, Result>,
    handler: (params: Params) => Result | Promise<Result>,
  ): void {
    this.connection.onRequest<unknown, unknown>(method, (params: Params) => handler(params));
  }

  /** Any file or folder in its repository, once that is indexed. Nothing if the URI is not on disk. */
  locate(uri: string, kind: 'file' | 'folder' = 'file'): Promise<Located | undefined> {
    const file = fileOf(uri);
    if (file === undefined) return Promise.resolve(undefined);
    return Promise.resolve(
      kind === 'file' ? this.repositories.locateFile(file) : this.repositories.locateFolder(file),
    );
  }

  /** Nothing unless the file is ours, readable and not ignored. Use it before the next `await`. */
  async analyze(uri: string): Promise<Snapshot | undefined> {
    const file = await this.locate(uri);
    if (!file || !roleOf(file.path) || file.analyzer.configuration.of(file.path).ignored) return undefined;
    try {
      return new Snapshot(await file.analyzer.analyze(file.path), file, this.documents);
    } catch (error) {
      if (error instanceof Unreadable) return undefined;
      throw error;
    }
  }

  private edit(uri: string, text: string | undefined): void {
    const file = fileOf(uri);
    if (file === undefined) return;
    const { analyzer, path } = this.repositories.locateFile(file);
    analyzer.workspace.edit(path, text);
    this.changed.fire();
  }
}
