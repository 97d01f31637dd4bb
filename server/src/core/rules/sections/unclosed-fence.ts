import { insertLinesAfter, removeLines, type Fix } from '../../editing';
import { isCode, lineAt, textOf, type Code, type Syntax } from '../../syntax';
import type { Rule } from '../rule';

const HEADING = /^#{2,6} \S/;

export const unclosedFence: Rule = {
  name: 'unclosed-fence',
  severity: 'warning',
  summary: 'A code fence swallows the rest of the file.',
  why: 'Everything after it reads as a code sample instead of as instructions.',
  details:
    'The fix closes the fence before the next heading, or else at the end. A file that was pasted with the fence it was published in ' +
    'is checked as if it had none, and the fix unwraps it.',
  example: () => ({
    bad: '```sh\nmake test\n\n## Style\n\n- Short functions.\n',
    good: '```sh\nmake test\n```\n\n## Style\n\n- Short functions.\n',
  }),
  *check({ syntax }) {
    const { text, wrapper, blocks, body } = syntax;
    if (wrapper) {
      const edits = [removeLines(text, wrapper.opening), removeLines(text, wrapper.closing)];
      yield {
        span: wrapper.opening,
        subject: textOf(text, wrapper.opening).trim(),
        message:
          'The whole file is wrapped in a code fence, so it reads as a sample instead of as instructions.',
        fixes: () => [{ title: 'Unwrap the file', safety: 'suggested', edits }],
      };
    }
    const last = blocks.at(-1);
    if (!isCode(last) || last.closed || text.slice(last.span.end, body.end).trim()) return;
    const opening = { start: last.span.start, end: lineAt(text, last.span.start).end };
    yield {
      span: opening,
      subject: textOf(text, opening).trim(),
      message: 'This code fence is never closed, so the rest of the file reads as code.',
      fixes: () => [close(syntax, last)],
    };
  },
};

function close({ text }: Syntax, { listing: { lines }, fence, offset, span }: Code): Fix {
  if (!lines.length)
    return { title: 'Remove the fence', safety: 'suggested', edits: [removeLines(text, span)] };
  const heading = lines.findIndex((line, index) => HEADING.test(line.text) && !lines[index - 1]?.text.trim());
  const lastOfCode = lines.slice(0, heading < 0 ? undefined : heading).findLast((line) => line.text.trim());
  const indent = text.slice(lineAt(text, offset).start, offset).replace(/[^\s>]/g, ' ');
  return {
    title: heading < 0 ? 'Close the fence at the end of the file' : 'Close the fence before the next heading',
    safety: 'suggested',
    edits: [insertLinesAfter(text, offset + (lastOfCode?.offset ?? 0), [indent + fence])],
  };
}
