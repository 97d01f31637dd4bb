import type { Readable, Writable } from 'node:stream';
import {
  createMessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
  type MessageConnection,
} from 'vscode-languageserver/node';

/** Connects to a language server that may be killed at any moment, as tests and benchmarks do. */
export function connectToServer(output: Readable, input: Writable): MessageConnection {
  const reader = new StreamMessageReader(output);
  // After a header whose body never comes, the reader would renew a timer for ever, even once disposed.
  reader.partialMessageTimeout = 0;
  return createMessageConnection(reader, new StreamMessageWriter(input));
}
