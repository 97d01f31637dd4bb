import { workspace, type ExtensionContext } from 'vscode';
import {
  CloseAction,
  ErrorAction,
  LanguageClient,
  State,
  TransportKind,
  type ErrorHandler,
  type Middleware,
} from 'vscode-languageclient/node';
import { CHANGED, type InitializationOptions } from '../../server/src/protocol/editor';
import { DOCUMENT_SELECTOR } from './our-files';

export function createClient(
  context: ExtensionContext,
  middleware: Middleware,
  onChange: () => void,
): LanguageClient {
  const client = new LanguageClient(
    'agentsmd',
    { module: context.asAbsolutePath('dist/server.js'), transport: TransportKind.stdio },
    {
      documentSelector: DOCUMENT_SELECTOR,
      diagnosticCollectionName: 'agentsmd',
      middleware,
      errorHandler: {
        // Writes fail between a server's death and its restart, and by default a few of them end the client.
        error: () => ({ action: ErrorAction.Continue, handled: true }),
        closed: async () => {
          const result = await restarts.closed();
          return { ...result, handled: result.action === CloseAction.Restart };
        },
      },
      initializationOptions: {
        isExtension: true,
        appliesEdits: true,
        isTrusted: workspace.isTrusted,
      } satisfies InitializationOptions,
    },
  );
  const restarts: ErrorHandler = client.createDefaultErrorHandler();
  client.onNotification(CHANGED, onChange);
  client.onDidChangeState(({ newState }) => {
    if (newState === State.Running) onChange();
  });
  return client;
}
