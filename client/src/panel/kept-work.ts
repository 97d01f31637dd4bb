import type { Memento } from 'vscode';

const KEY = 'walkthroughs';
const MAX_FILES = 20;

/** What was done in the panels, by file. The editor forgets a webview's own state when it is closed. */
export class KeptWork {
  /** Unsaved scenarios, as JSON. They may be long, so they are not stored, and last as long as the window. */
  readonly simulators = new Map<string, string>();

  constructor(private readonly storage: Memento) {}

  walkOf(uri: string): object | undefined {
    return new Map(this.all).get(uri);
  }

  async keepWalk(uri: string, walk: object): Promise<void> {
    const others = this.all.filter(([known]) => known !== uri);
    await this.storage.update(KEY, [[uri, walk], ...others].slice(0, MAX_FILES));
  }

  private get all(): [uri: string, walk: object][] {
    return this.storage.get(KEY, []);
  }
}
