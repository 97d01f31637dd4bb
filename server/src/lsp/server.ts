import { TextDocumentSyncKind, type Connection } from 'vscode-languageserver';
import { version } from '../../../package.json';
import { CHANGED } from '../protocol/editor';
import { answerLoading } from './requests/loading';
import { answerPreview } from './requests/preview';
import { Session } from './session';

export function serve(connection: Connection): void {
  connection.onInitialize((params) => {
    const session = new Session(connection, params);
    for (const answer of [answerPreview, answerLoading]) answer(session);
    if (session.supports.ourCommands) session.onChanged(() => void connection.sendNotification(CHANGED));
    return {
      serverInfo: { name: 'agentsmd', version },
      capabilities: { textDocumentSync: TextDocumentSyncKind.Incremental },
    };
  });
  connection.listen();
}
