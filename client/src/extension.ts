import type { ExtensionContext } from 'vscode';
import { activateCommands } from './commands';
import { activateLoading } from './loading';
import { activatePanel } from './panel';
import { Server } from './server';
import { startWhenNeeded } from './start-when-needed';

let server: Server | undefined;

export function activate(context: ExtensionContext): void {
  server = new Server(context);
  for (const activatePart of [activateCommands, activatePanel, activateLoading, startWhenNeeded])
    activatePart(context, server);
}

export const deactivate = (): Promise<void> | undefined => server?.stop();
