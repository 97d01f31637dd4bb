import type { ExtensionContext } from 'vscode';
import { LanguageClient, State, TransportKind } from 'vscode-languageclient/node';
import { CHANGED, type InitializationOptions } from '../../server/src/protocol/editor';
import { COMPANION_GLOBS, MARKDOWN_GLOBS, onDisk } from './our-files';

export function createClient(context: ExtensionContext, onChange: () => void): LanguageClient {
  const client = new LanguageClient(
    'agentsmd',
    { module: context.asAbsolutePath('dist/server.js'), transport: TransportKind.stdio },
    {
      documentSelector: [...MARKDOWN_GLOBS, ...COMPANION_GLOBS].map(onDisk),
      diagnosticCollectionName: 'agentsmd',
      initializationOptions: { isExtension: true } satisfies InitializationOptions,
    },
  );
  client.onNotification(CHANGED, onChange);
  client.onDidChangeState(({ newState }) => {
    if (newState === State.Running) onChange();
  });
  return client;
}
