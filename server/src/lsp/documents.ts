import { TextDocuments } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { isSamePath, pathWithin } from '../node/disk';

/** The absolute path behind a URI. Nothing for an untitled document or any other that is not on disk. */
export const fileOf = (uri: string): string | undefined =>
  uri.startsWith('file:') ? URI.parse(uri).fsPath : undefined;

/** The documents that are open in the editor. */
export class Documents extends TextDocuments<TextDocument> {
  constructor() {
    super(TextDocument);
  }

  /** Those that are this file, or lie in this folder. */
  within(fileOrFolder: string): TextDocument[] {
    return this.all().filter(({ uri }) => {
      const file = fileOf(uri);
      return file !== undefined && pathWithin(fileOrFolder, file) !== undefined;
    });
  }

  /** Clients escape and capitalise URIs in different ways, so an open file keeps the spelling that it came with. */
  uriOf(file: string): string {
    const uri = URI.file(file);
    return this.keys().find((open) => isSamePath(fileOf(open) ?? '', uri.fsPath)) ?? uri.toString();
  }
}
