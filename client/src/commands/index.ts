import { commands, Uri, ViewColumn, window, type ExtensionContext, type TextEditor } from 'vscode';
import { COMMANDS } from '../../../server/src/protocol/editor';
import { isOurs } from '../our-files';
import type { Server } from '../server';
import { createAgentFiles } from './agent-files';
import { explainLine } from './explain';
import { addSection, insertDiagram, insertSnippet } from './insert';
import { merge } from './merge';
import { insertTemplate, newFile } from './templates';

const RULE_NAME = /^[a-z-]+$/;
const FIXED_PREVIEW = 'vscode.markdown.preview.editor';

export function activateCommands(context: ExtensionContext, server: Server): void {
  const inOurEditor = (command: (editor: TextEditor, server: Server) => Promise<void>) => async () => {
    const editor = window.activeTextEditor;
    if (editor && isOurs(editor.document)) await command(editor, server);
    else void window.showInformationMessage('Open an AGENTS.md first.');
  };
  const showRule = async (rule: string) => {
    const page = Uri.joinPath(context.extensionUri, 'docs/rules', `${rule}.md`);
    // `markdown.showPreview` would follow the active editor, and turn into a preview of AGENTS.md.
    if (RULE_NAME.test(rule))
      await commands.executeCommand('vscode.openWith', page, FIXED_PREVIEW, ViewColumn.Beside);
  };

  const handlers = {
    'agentsmd.newFile': (folder?: unknown) => newFile(server, folder instanceof Uri ? folder : undefined),
    'agentsmd.merge': (folder?: unknown) => merge(server, folder instanceof Uri ? folder : undefined),
    'agentsmd.createAgentFiles': (file?: unknown) =>
      createAgentFiles(server, file instanceof Uri ? file : undefined),
    'agentsmd.insertSnippet': inOurEditor(insertSnippet),
    'agentsmd.insertDiagram': inOurEditor(insertDiagram),
    'agentsmd.explainLine': inOurEditor(explainLine),
    'agentsmd.restartServer': () => server.restart(),
    [COMMANDS.addSection]: inOurEditor(addSection),
    [COMMANDS.insertTemplate]: inOurEditor(insertTemplate),
    [COMMANDS.showRule]: showRule,
    [COMMANDS.revealFolder]: (uri: string) => commands.executeCommand('revealInExplorer', Uri.parse(uri)),
  };
  for (const [command, handler] of Object.entries(handlers))
    context.subscriptions.push(commands.registerCommand(command, handler));
}
