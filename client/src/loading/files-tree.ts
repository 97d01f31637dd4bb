import {
  Disposable,
  EventEmitter,
  Range,
  ThemeColor,
  ThemeIcon,
  TreeItem,
  TreeItemCollapsibleState,
  Uri,
  window,
  workspace,
  type TreeDataProvider,
} from 'vscode';
import { INSTRUCTION_FILES, type ListedFile, type ListedFinding } from '../../../server/src/protocol/loading';
import type { Server } from '../server';
import { Refresher } from './refresher';
import { formatSize } from './sizes';

const REFRESH_MILLISECONDS = 500;

type Severity = ListedFinding['severity'];

/** Worst first. */
const LOOKS: Readonly<Record<Severity, { icon: string; color: string; noun: string }>> = {
  error: { icon: 'error', color: 'problemsErrorIcon.foreground', noun: 'error' },
  warning: { icon: 'warning', color: 'problemsWarningIcon.foreground', noun: 'warning' },
  info: { icon: 'info', color: 'problemsInfoIcon.foreground', noun: 'note' },
  hint: { icon: 'lightbulb', color: 'descriptionForeground', noun: 'hint' },
};

/** The workspace's instruction files, each with its size and its findings. */
export class FilesTree implements TreeDataProvider<TreeItem>, Disposable {
  private files: readonly ListedFile[] = [];
  private readonly changed = new EventEmitter<void>();
  readonly onDidChangeTreeData = this.changed.event;
  private readonly view = window.createTreeView('agentsmd.files', {
    treeDataProvider: this,
    showCollapseAll: true,
  });
  private readonly parts: Disposable;

  constructor(private readonly server: Server) {
    const refresher = new Refresher(() => this.update(), REFRESH_MILLISECONDS);
    this.parts = Disposable.from(
      this.view,
      this.changed,
      refresher,
      server.onDidChange(refresher.request),
      this.view.onDidChangeVisibility(refresher.request),
    );
  }

  getTreeItem(item: TreeItem): TreeItem {
    return item;
  }

  getChildren(parent?: TreeItem): TreeItem[] {
    if (parent instanceof FileItem) return parent.file.findings.map((one) => findingItem(parent.file, one));
    return parent ? [] : this.files.map((file) => new FileItem(file));
  }

  dispose(): void {
    this.parts.dispose();
  }

  private async update(): Promise<void> {
    if (!this.view.visible || !this.server.isStarted) return;
    const files = (await this.server.request(INSTRUCTION_FILES, {})).toSorted(inReadingOrder);
    this.view.message = files.length ? undefined : 'This workspace has no AGENTS.md.';
    if (JSON.stringify(files) === JSON.stringify(this.files)) return;
    this.files = files;
    this.changed.fire();
  }
}

const folderOf = ({ uri }: ListedFile) => uri.slice(0, uri.lastIndexOf('/') + 1);

/** AGENTS.md files, then other guidance, then custom agents. In each, a folder's own files before those below it. */
const inReadingOrder = (a: ListedFile, b: ListedFile): number =>
  Number(a.isCustomAgent) - Number(b.isCustomAgent) ||
  Number(a.isGuidance ?? false) - Number(b.isGuidance ?? false) ||
  folderOf(a).localeCompare(folderOf(b)) ||
  a.uri.localeCompare(b.uri);

class FileItem extends TreeItem {
  constructor(readonly file: ListedFile) {
    const uri = Uri.parse(file.uri);
    const { Collapsed, None } = TreeItemCollapsibleState;
    super(workspace.asRelativePath(uri), file.findings.length ? Collapsed : None);
    const counts = Object.entries(LOOKS).flatMap(([severity, { noun }]) => {
      const count = file.findings.filter((finding) => finding.severity === severity).length;
      return count ? `${count} ${noun}${count === 1 ? '' : 's'}` : [];
    });
    this.id = file.uri;
    this.resourceUri = uri;
    this.description = [formatSize(file.bytes), ...counts].join(' · ');
    this.iconPath = new ThemeIcon(file.isCustomAgent ? 'hubot' : file.isGuidance ? 'note' : 'book');
    this.contextValue = file.isCustomAgent ? 'custom-agent' : file.isGuidance ? 'guidance' : 'instructions';
    this.command = { title: 'Open', command: 'vscode.open', arguments: [uri] };
  }
}

function findingItem(
  file: ListedFile,
  { rule, severity, message, range: { start, end } }: ListedFinding,
): TreeItem {
  const { icon, color } = LOOKS[severity];
  const selection = new Range(start.line, start.character, end.line, end.character);
  const item = new TreeItem(rule);
  item.description = message;
  item.tooltip = `Line ${start.line + 1}: ${message}`;
  item.iconPath = new ThemeIcon(icon, new ThemeColor(color));
  item.command = { title: 'Open', command: 'vscode.open', arguments: [Uri.parse(file.uri), { selection }] };
  return item;
}
