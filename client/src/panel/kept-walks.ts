import type { Memento } from 'vscode';

const KEY = 'walkthroughs';
const MAX_FILES = 20;

/** The latest walk-throughs of the workspace, by file. The editor forgets a webview's own state when it is closed. */
export class KeptWalks {
  constructor(private readonly storage: Memento) {}

  of(uri: string): object | undefined {
    return new Map(this.all).get(uri);
  }

  async keep(uri: string, walk: object): Promise<void> {
    const others = this.all.filter(([known]) => known !== uri);
    await this.storage.update(KEY, [[uri, walk], ...others].slice(0, MAX_FILES));
  }

  private get all(): [uri: string, walk: object][] {
    return this.storage.get(KEY, []);
  }
}
