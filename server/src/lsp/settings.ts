import { DidChangeConfigurationNotification, type Connection } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import type { Supports } from './supports';

const SECTION = 'agentsmd';

/** The editor's `agentsmd.*` settings: asked for where the client allows it, and otherwise as last sent. */
export class Settings {
  private sent: unknown;

  constructor(
    private readonly connection: Connection,
    private readonly supports: Supports,
  ) {}

  listen(onChange: () => void): void {
    this.connection.onDidChangeConfiguration(({ settings }) => {
      this.sent = (settings as Record<string, unknown> | null | undefined)?.[SECTION];
      onChange();
    });
    if (this.supports.settingsRegistration)
      void this.connection.client.register(DidChangeConfigurationNotification.type, { section: SECTION });
  }

  /** In the shape of `.agentsmd.json`. */
  async of(folder: string): Promise<unknown> {
    const { tools, ...others } = ((await this.read(folder)) ?? {}) as { tools?: unknown };
    // A list in the editor's settings cannot be absent, so an empty one stands for that.
    return Array.isArray(tools) && tools.length ? { ...others, tools } : others;
  }

  private async read(folder: string): Promise<unknown> {
    if (!this.supports.askingForSettings) return this.sent;
    const scopeUri = URI.file(folder).toString();
    return this.connection.workspace.getConfiguration({ scopeUri, section: SECTION }).catch(() => this.sent);
  }
}
