import type { ExtensionContext } from 'vscode';
import type { Server } from '../server';

export const activatePanel: (context: ExtensionContext, server: Server) => void = () => undefined;
