import type { ExtensionContext } from 'vscode';
import type { Server } from '../server';

export const activateLoading: (context: ExtensionContext, server: Server) => void = () => undefined;
