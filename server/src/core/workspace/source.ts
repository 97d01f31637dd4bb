/** `latin1` stands for any bytes that are not valid UTF-8: it maps each to one character, so none is lost. */
export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'latin1';

/** A file's content, both as its author sees it and as it is stored. */
export interface Source {
  /** Without a byte-order mark. */
  readonly text: string;
  readonly encoding: Encoding;
  readonly bom: boolean;
  /** For unsaved text, the bytes that saving it would write. */
  readonly bytes: Uint8Array;
}

/** What Windows-1252 shows for the bytes 0x80 to 0x9F. Its five unused bytes keep their own code. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

export function decode(bytes: Uint8Array): Source {
  const encoding = utf16Of(bytes) ?? 'utf-8';
  try {
    const text = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
    const bom = text.startsWith('\ufeff');
    return { text: bom ? text.slice(1) : text, encoding, bom, bytes };
  } catch {
    const text = Array.from(bytes, (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte)).join('');
    return { text, encoding: 'latin1', bom: false, bytes };
  }
}

/** By the byte-order mark, or else by the zero bytes that Latin letters have in UTF-16. */
function utf16Of([a, b, c, d]: Uint8Array): Encoding | undefined {
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return 'utf-16le';
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return 'utf-16be';
  return undefined;
}

/** New text for a file, stored the way the file is. */
export const withText = ({ encoding, bom }: Pick<Source, 'encoding' | 'bom'>, text: string): Source =>
  new Unsaved(text, encoding, bom);

/** A class, since V8 keeps a getter in an object literal, and so each version's text, until a full collection. */
class Unsaved implements Source {
  #bytes: Uint8Array | undefined;

  constructor(
    readonly text: string,
    readonly encoding: Encoding,
    readonly bom: boolean,
  ) {}

  get bytes(): Uint8Array {
    return (this.#bytes ??= encode(this.bom ? `\ufeff${this.text}` : this.text, this.encoding));
  }
}

const QUESTION_MARK = 0x3f;

function encode(text: string, encoding: Encoding): Uint8Array {
  if (encoding === 'utf-8') return new TextEncoder().encode(text);
  if (encoding === 'latin1')
    return Uint8Array.from(text, (character) => legacyByteOf(character) ?? QUESTION_MARK);
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let i = 0; i < text.length; i += 1) view.setUint16(i * 2, text.charCodeAt(i), encoding === 'utf-16le');
  return new Uint8Array(view.buffer);
}

function legacyByteOf(character: string): number | undefined {
  const special = WINDOWS_1252.indexOf(character);
  if (special >= 0) return 0x80 + special;
  return character.charCodeAt(0) < 0x100 ? character.charCodeAt(0) : undefined;
}

export const canEncode = (text: string, encoding: Encoding): boolean =>
  encoding !== 'latin1' || Array.from(text).every((character) => legacyByteOf(character) !== undefined);
