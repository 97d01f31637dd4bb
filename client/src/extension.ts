import { workspace, type ExtensionContext } from 'vscode';
import { activateLoading } from './loading';
import { isOurs, MARKDOWN_GLOBS } from './our-files';
import { activatePanel } from './panel';
import { Server } from './server';

let server: Server | undefined;

export function activate(context: ExtensionContext): void {
  server = new Server(context);
  for (const activatePart of [activatePanel, activateLoading, startWhenNeeded]) activatePart(context, server);
}

export const deactivate = (): Promise<void> | undefined => server?.stop();

function startWhenNeeded(context: ExtensionContext, server: Server): void {
  const startIf = (needed: boolean) => void (needed && server.start());
  context.subscriptions.push(workspace.onDidOpenTextDocument((document) => startIf(isOurs(document))));
  startIf(workspace.textDocuments.some(isOurs));
  void workspace
    .findFiles(`{${MARKDOWN_GLOBS.join()}}`, '**/node_modules', 1)
    .then((found) => startIf(found.length > 0));
}
