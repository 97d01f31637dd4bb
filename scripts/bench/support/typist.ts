import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { createMessageConnection } from 'vscode-languageserver/node';

export interface Memory {
  readonly heapUsed: number;
  readonly rss: number;
}

/** Loaded into the server, to report its memory over a channel of its own. */
const PROBE = `data:text/javascript,process.on('message', () => {
  const { rss } = process.memoryUsage(); gc(); process.send({ ...process.memoryUsage(), rss });
})`;
const WORD = ' quickly';
const PLACES = 23;
const LINE_OF_PROSE = /^[-\p{L}].{40,}$/gmu;

/** Starts the built server over stdio, opens a repository's AGENTS.md, and types in it. */
export async function startTypist(root: string) {
  const file = path.join(root, 'AGENTS.md');
  const uri = pathToFileURL(file).href;
  const document = TextDocument.create(uri, 'markdown', 1, readFileSync(file, 'utf8'));
  const server = fork('dist/cli.js', ['lsp', '--stdio'], {
    silent: true,
    execArgv: ['--expose-gc', '--import', PROBE],
  });
  if (!server.stdout || !server.stdin) throw new Error('The server has no pipes.');
  const connection = createMessageConnection(server.stdout, server.stdin);
  connection.onRequest(() => null);
  connection.listen();
  await connection.sendRequest('initialize', {
    processId: process.pid,
    rootUri: pathToFileURL(root).href,
    capabilities: { textDocument: { diagnostic: {} } },
  });
  await connection.sendNotification('initialized', {});
  await connection.sendNotification('textDocument/didOpen', {
    textDocument: { uri, languageId: 'markdown', version: 1, text: document.getText() },
  });
  const pull = () => connection.sendRequest('textDocument/diagnostic', { textDocument: { uri } });
  await pull();

  const lines = Array.from(document.getText().matchAll(LINE_OF_PROSE), (line) =>
    document.positionAt(line.index + line[0].length),
  );

  /** Types a word at the end of a line, deletes it letter by letter, and moves on to another part of the file. */
  function changeAt(step: number) {
    const [visit, key] = [Math.floor(step / (2 * WORD.length)), step % (2 * WORD.length)];
    const end = lines[Math.floor((((visit * 7) % PLACES) / PLACES) * lines.length)] ?? {
      line: 0,
      character: 0,
    };
    const at = (typed: number) => ({ line: end.line, character: end.character + typed });
    const left = 2 * WORD.length - key;
    return key < WORD.length
      ? { range: { start: at(key), end: at(key) }, text: WORD.charAt(key) }
      : { range: { start: at(left - 1), end: at(left) }, text: '' };
  }

  return {
    document,
    /** One keystroke, and the diagnostics that follow from it. */
    async type(): Promise<void> {
      const contentChanges = [changeAt(document.version - 1)];
      const { version } = TextDocument.update(document, contentChanges, document.version + 1);
      void connection.sendNotification('textDocument/didChange', {
        textDocument: { uri, version },
        contentChanges,
      });
      await pull();
    },
    /** The heap after a collection, and the size of the process before it. */
    async memory(): Promise<Memory> {
      server.send('memory');
      return ((await once(server, 'message')) as [Memory])[0];
    },
    stop(): void {
      connection.dispose();
      server.kill();
    },
  };
}
