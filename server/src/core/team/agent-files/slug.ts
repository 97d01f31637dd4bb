const HUMP = /(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu;
const NOT_ASCII_LETTER = /(?![a-z])\p{L}/u;
/** YAML would read these as something other than text, and Windows has no files of those names. */
const RESERVED =
  /^(?:\d.*|true|false|null|yes|no|on|off|con|prn|aux|nul|com\d|lpt\d|readme|agents?|claude|gemini|skill)$/;
const MAX_LENGTH = 48;

/** Six characters that tell texts apart. Spaces, quotes and escapes do not count, since a formatter changes those. */
export function fingerprintOf(text: string): string {
  let hash = 0x811c9dc5;
  for (const char of text.replace(/[\s"'\\*_]/g, ''))
    hash = Math.imul(hash ^ (char.codePointAt(0) ?? 0), 0x01000193);
  return (hash >>> 1).toString(36).padStart(6, '0');
}

/** A name that every tool accepts, and that is one harmless part of a path: `qa-engineer` for "QA Engineer". */
export function slugOf(name: string): string {
  const plain = name.replace(HUMP, ' ').normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const words = (plain.match(/[a-z\d]+/g) ?? []).join('-');
  const isLossy = !words || words.length > MAX_LENGTH || NOT_ASCII_LETTER.test(plain);
  const slug = isLossy ? `${words.slice(0, MAX_LENGTH) || 'agent'}-${fingerprintOf(name)}` : words;
  return RESERVED.test(slug) ? `agent-${slug}` : slug;
}
