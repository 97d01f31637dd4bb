import type { Analysis } from '../../analysis';
import type { Edit, Fix } from '../../editing';
import { isMixedEncoding, repairEncoding } from '../../loading';
import { lineAt } from '../../syntax';
import { textFrom, withText } from '../../workspace';
import type { Report, Rule } from '../rule';

/** Western text has a bad byte here and there. Many in a row are Chinese, Cyrillic or no text at all. */
const MAX_WESTERN_RUN = 3;
/** What a word processor leaves in pasted text. The Windows code pages agree on these bytes. */
const PUNCTUATION = /^[‘’“”–—…•\u00a0]+$/;
const SAVE_BY_HAND = 'Reopen it in the encoding it was written in, and save it as UTF-8.';
const EXAMPLE = '# Guide\n\nRun the tests before you commit.\n';

export const encoding: Rule = {
  name: 'encoding',
  severity: 'warning',
  summary:
    'UTF-16, UTF-32, invalid UTF-8, two encodings in one file, or a byte-order mark before front matter.',
  why: 'Coding agents read these files as UTF-8. Anything else reaches the model garbled, and a byte-order mark keeps front matter from being recognised.',
  details: `Windows PowerShell writes UTF-16 with \`>\`. Such a file is still checked by every other rule. A byte-order mark in a
file without front matter does no harm and is left alone.

The fix saves the file as UTF-8 without the mark. In invalid UTF-8 it keeps every sound character and takes the
other bytes for Windows-1252. \`--fix-suggested\` applies it when those are only quotes, dashes and the like. Letters
are converted only when you pick the fix, and it is not offered where Windows-1250 would read them differently or
they look like another script.

UTF-32 gets no fix. Nor does a file with zero bytes in it, which is what \`>>\` in Windows PowerShell makes of a UTF-8
file: no rule's fix touches it until you have mended it by hand.`,
  roles: ['instructions', 'guidance', 'custom-agent'],
  example: () => ({
    bad: withText({ encoding: 'utf-16le', bom: true }, EXAMPLE).bytes,
    good: EXAMPLE,
    inWords: { bad: 'A file saved as UTF-16.', good: 'The same file saved as UTF-8.' },
  }),
  *check(analysis) {
    const { source, text } = analysis;
    if (isMixedEncoding(analysis)) {
      yield mixed(analysis);
    } else if (source.encoding === 'windows-1252') {
      yield invalidUtf8(analysis);
    } else if (source.encoding.startsWith('utf-32')) {
      yield {
        span: lineAt(text, 0),
        about: 'file',
        subject: 'UTF-32',
        message: `This file is UTF-32. Agents read it as UTF-8, and get three zero bytes beside every letter. ${SAVE_BY_HAND}`,
      };
    } else if (source.encoding !== 'utf-8') {
      yield {
        span: lineAt(text, 0),
        subject: 'UTF-16',
        about: 'file',
        message: 'This file is UTF-16. Agents read it as UTF-8, and get a zero byte beside every letter.',
        fixes: () => [saveAsUtf8(analysis, 'Save as UTF-8', 'safe')],
      };
    } else if (source.bom && analysis.syntax.frontMatter) {
      yield {
        span: lineAt(text, 0),
        subject: 'UTF-8 with BOM',
        about: 'file',
        message:
          'A byte-order mark stands before the front matter, so a tool that expects "---" first misses it.',
        fixes: () => [saveAsUtf8(analysis, 'Save without the byte-order mark', 'safe')],
      };
    }
  },
};

function mixed({ source, text }: Analysis): Report {
  const isWide = /^utf-(?:16|32)/.test(source.encoding);
  return {
    span: lineAt(text, isWide ? text.trimEnd().length : text.indexOf('\0')),
    subject: 'mixed encodings',
    message: isWide
      ? `This file starts as ${source.encoding.slice(0, 6).toUpperCase()}, but part of it is not. Agents read it as UTF-8, and get it garbled. Copy the text to a new file in UTF-8.`
      : 'There are zero bytes from here on, as when UTF-16 is appended to UTF-8. Agents get this part garbled. Delete it and write it again.',
  };
}

function invalidUtf8(analysis: Analysis): Report {
  const { source, workspace, path } = analysis;
  // An editor that opened the file as UTF-8 has already put U+FFFD in the place of each bad byte.
  const replaced = source.text.indexOf('\ufffd');
  const { strays, edits } = repairEncoding(source);
  const start = replaced < 0 ? (strays[0] ?? 0) : replaced;
  // Only the disk still has those bytes, and the editor's fix converts the file there.
  const stored = (replaced < 0 ? undefined : workspace.readSaved(path)) ?? source;
  const safety = safetyOfConverting(stored.bytes, repairEncoding(stored).strays);
  return {
    span: { start, end: Math.min(start + 1, source.text.length) },
    subject: 'invalid UTF-8',
    message: `This file is not valid UTF-8. Agents get "\ufffd" here, and for every other byte that is not.${safety ? '' : ` ${SAVE_BY_HAND}`}`,
    fixes: () => (safety ? [saveAsUtf8(analysis, 'Convert from Windows-1252 to UTF-8', safety, edits)] : []),
  };
}

/** Nothing if the bytes may well be in another code page, which converting would turn into nonsense. */
function safetyOfConverting(bytes: Uint8Array, strays: readonly number[]): Fix['safety'] | undefined {
  const stray = Uint8Array.from(strays, (offset) => bytes[offset] ?? 0);
  const western = textFrom(stray, 'windows-1252');
  if (PUNCTUATION.test(western)) return 'suggested';
  const hasLongRun = strays.some(
    (offset, index) => strays[index + MAX_WESTERN_RUN] === offset + MAX_WESTERN_RUN,
  );
  return hasLongRun || western.includes('\ufffd') || western !== textFrom(stray, 'windows-1250')
    ? undefined
    : 'guess';
}

const saveAsUtf8 = (
  { path }: Analysis,
  title: string,
  safety: Fix['safety'],
  edits: readonly Edit[] = [],
): Fix => ({
  title,
  safety,
  edits,
  operations: [{ kind: 'encode', path }],
});
