import { createConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import { serve } from './server';

const connection = createConnection(
  new StreamMessageReader(process.stdin),
  new StreamMessageWriter(process.stdout),
);

// The editor has gone without saying `exit`.
process.stdin.on('close', () => process.exit());

// A client may turn down a registration or a refresh. That is worth a line in its log, not the server's life.
process.on('unhandledRejection', (reason) =>
  connection.console.error(reason instanceof Error ? (reason.stack ?? reason.message) : String(reason)),
);

serve(connection);
