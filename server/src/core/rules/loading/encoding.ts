import type { Analysis } from '../../analysis';
import type { Edit, Fix } from '../../editing';
import { repairEncoding } from '../../loading';
import { lineAt } from '../../syntax';
import { withText } from '../../workspace';
import type { Report, Rule } from '../rule';

/** Western text has a bad byte here and there. Many in a row are Chinese, Cyrillic or no text at all. */
const LONGEST_WESTERN_RUN = 3;
const EXAMPLE = '# Guide\n\nRun the tests before you commit.\n';

export const encoding: Rule = {
  name: 'encoding',
  severity: 'warning',
  summary: 'UTF-16, invalid UTF-8, or a byte-order mark before front matter.',
  why: 'Coding agents read these files as UTF-8. Anything else reaches the model garbled, and a byte-order mark keeps front matter from being recognised.',
  details: `Windows PowerShell writes UTF-16 with \`>\`. Such a file is still checked by every other rule. A byte-order mark in a
file without front matter does no harm and is left alone.

The fix saves the file as UTF-8 without the mark. In invalid UTF-8 it keeps every sound character and takes the
other bytes for Windows-1252, so \`--fix\` leaves that case to \`--fix-suggested\`; where the bytes look like another
code page, it is applied only when you pick it.`,
  roles: ['instructions', 'custom-agent'],
  example: () => ({
    bad: withText({ encoding: 'utf-16le', bom: true }, EXAMPLE).bytes,
    good: EXAMPLE,
    inWords: { bad: 'A file saved as UTF-16.', good: 'The same file saved as UTF-8.' },
  }),
  *check(analysis) {
    const { source, syntax, text } = analysis;
    if (source.encoding === 'latin1') {
      yield invalidUtf8(analysis);
    } else if (source.encoding !== 'utf-8') {
      yield {
        span: lineAt(text, 0),
        subject: 'UTF-16',
        about: 'file',
        message: 'This file is UTF-16. Agents read it as UTF-8, and get a zero byte beside every letter.',
        fixes: () => [saveAsUtf8(analysis, 'Save as UTF-8', 'safe')],
      };
    } else if (source.bom && syntax.frontMatter) {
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

function invalidUtf8(analysis: Analysis): Report {
  const { source } = analysis;
  const { strays, edits } = repairEncoding(source);
  // An editor that opened the file as UTF-8 has already put U+FFFD in the place of each bad byte.
  const replaced = source.text.indexOf('\ufffd');
  const start = replaced < 0 ? (strays[0] ?? 0) : replaced;
  const isWestern =
    !source.text.includes('\0') &&
    !strays.some((offset, index) => strays[index + LONGEST_WESTERN_RUN] === offset + LONGEST_WESTERN_RUN);
  return {
    span: { start, end: Math.min(start + 1, source.text.length) },
    subject: 'invalid UTF-8',
    message: 'This file is not valid UTF-8. Agents get "\ufffd" here, and for every other byte that is not.',
    fixes: () => [
      saveAsUtf8(analysis, 'Convert from Windows-1252 to UTF-8', isWestern ? 'suggested' : 'guess', edits),
    ],
  };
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
