import { commands, Uri } from 'vscode';
import { OVERVIEW, type OverviewResult } from '../../../server/src/protocol/overview';
import type { FromWebview, ToWebview } from '../../../server/src/protocol/preview';
import type { Server } from '../server';

type Showing = Extract<FromWebview, { type: 'showing' }>;

/** The host's side of the Overview tab. */
export class PanelOverview {
  private wanted: Showing | undefined;
  private latest: OverviewResult | undefined;
  private lastSent = '';

  constructor(
    private readonly server: Server,
    private readonly send: (message: ToWebview) => void,
  ) {}

  /** The URI of each file that it leads to, by its path. */
  get files(): OverviewResult['files'] {
    return this.latest?.files ?? [];
  }

  /** Says whether there is now an overview to ask for. */
  noteShown(showing: Showing): boolean {
    this.wanted = showing.tab === 'overview' ? showing : undefined;
    this.lastSent = '';
    return this.wanted !== undefined;
  }

  /** A failure is passed over: the preview, which is asked for first, tells of a server that is away. */
  async refresh(uri: string): Promise<void> {
    const { wanted } = this;
    if (wanted?.uri !== uri) return;
    const result = await this.server.request(OVERVIEW, { uri, folder: wanted.folder }).catch(() => null);
    if (!result || wanted !== this.wanted) return;
    this.latest = result;
    const text = JSON.stringify(result.overview);
    if (text !== this.lastSent) this.send({ type: 'overview', uri, overview: result.overview });
    this.lastSent = text;
  }

  async merge(): Promise<void> {
    if (this.latest) await commands.executeCommand('agentsmd.merge', Uri.parse(this.latest.folderUri));
  }
}
