import { readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Server } from './server';

const WORD = ' quickly';
const PLACES = 23;
const LINE_OF_PROSE = /^[-\p{L}].{40,}$/gmu;

/** Opens a file of a repository in a server, with its own text unless another is given, and types in it. */
export async function startTypist(
  { connection }: Server,
  root: string,
  {
    file = 'AGENTS.md',
    text = readFileSync(path.join(root, file), 'utf8'),
  }: { file?: string; text?: string } = {},
) {
  const uri = pathToFileURL(path.join(root, file)).href;
  const document = TextDocument.create(uri, 'markdown', 1, text);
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
  };
}

export type Typist = Awaited<ReturnType<typeof startTypist>>;
