import { TextDocumentSyncKind, type Connection, type ServerCapabilities } from 'vscode-languageserver';
import { version } from '../../../package.json';
import { FEATURES } from './features';
import { answerAgentFiles } from './requests/agent-files';
import { answerExplain } from './requests/explain';
import { answerKeyList } from './requests/key-list';
import { answerLoading } from './requests/loading';
import { answerMerge } from './requests/merge';
import { answerOverview } from './requests/overview';
import { answerPreview } from './requests/preview';
import { answerInsertions } from './requests/insertions';
import { Session } from './session';

export function serve(connection: Connection): void {
  connection.onInitialize((params) => {
    const session = new Session(connection, params);
    connection.onInitialized(() => session.start());
    for (const answer of [
      answerPreview,
      answerOverview,
      answerKeyList,
      answerLoading,
      answerInsertions,
      answerExplain,
      answerMerge,
      answerAgentFiles,
    ])
      answer(session);

    const offered = FEATURES.map((provide) => provide(session)).reduce((all, one) => ({ ...all, ...one }));
    const capabilities: ServerCapabilities = {
      ...offered,
      textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
      workspace: { ...offered.workspace, workspaceFolders: { supported: true, changeNotifications: true } },
    };
    return { serverInfo: { name: 'agentsmd', version }, capabilities };
  });
  connection.listen();
}
