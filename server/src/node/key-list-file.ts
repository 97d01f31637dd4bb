import { createReadStream, statSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { decode, isEncoding, textFrom } from '../core';
import { refuseTooLong, tooManyBytes } from '../simulation/key-list/limit';
import type { ListText } from '../simulation/key-list/text';
import { MAX_KEY_LIST_BYTES } from '../simulation/limits';
import { quoted, SimulationError } from '../simulation/problem';
import { causeOf } from './disk';

/** A list could not be read at all. The message is the cause. */
export class UnreadableList extends Error {}

/** Stops at the limit, since a pipe has no size to check first. */
async function bytesOf(source: string | Readable): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    if (typeof source === 'string' && statSync(source).size > MAX_KEY_LIST_BYTES) throw tooManyBytes();
    for await (const chunk of (typeof source === 'string'
      ? createReadStream(source)
      : source) as AsyncIterable<Buffer>) {
      length += chunk.length;
      if (length > MAX_KEY_LIST_BYTES) throw tooManyBytes();
      chunks.push(chunk);
    }
  } catch (error) {
    throw error instanceof SimulationError ? error : new UnreadableList(causeOf(error));
  }
  return Buffer.concat(chunks);
}

/** The text of a list in a file or a stream. Throws `SimulationError` if it is past the limit, or `UnreadableList`. */
export async function readListText(source: string | Readable, encoding?: string): Promise<ListText> {
  if (encoding !== undefined && !isEncoding(encoding))
    throw new SimulationError(
      `${quoted(encoding)} is not an encoding. Try utf-8, windows-1252, gbk or shift_jis.`,
    );
  const bytes = await bytesOf(source);
  const decoded =
    encoding === undefined ? decode(bytes) : { text: textFrom(bytes, encoding), encoding: 'named' };
  refuseTooLong(decoded.text);
  return { text: decoded.text, isGuessed: decoded.encoding === 'windows-1252' };
}
