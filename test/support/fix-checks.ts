import assert from 'node:assert/strict';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTable } from 'micromark-extension-gfm-table';
import { remark } from 'remark';

const parser = remark().data({
  micromarkExtensions: [gfmTable()],
  fromMarkdownExtensions: [gfmTableFromMarkdown()],
});
const isOurComment = ({ type, value }) => type === 'html' && /^\s*<!-- agentsmd-\S+ .*-->\s*$/.test(value);

/** A file as CommonMark sees it, without our comments or white space. */
export function structureOf(text) {
  const draw = (node) => {
    if (isOurComment(node)) return '';
    const inside =
      node.children?.map(draw).join('') ?? node.value?.replace(/<!-- agentsmd-.*?-->|\s/g, '') ?? '';
    return node.type === 'text' ? inside : `<${node.type} ${node.spread ?? node.url ?? ''}>${inside}</>\n`;
  };
  return draw(parser.parse(text));
}

/** The edits to one text are in range, do not overlap, and split no line end or character. */
export function assertWellPlaced(text, edits) {
  let from = 0;
  for (const { span } of edits.toSorted((a, b) => a.span.start - b.span.start || a.span.end - b.span.end)) {
    assert.ok(from <= span.start && span.start <= span.end && span.end <= text.length, 'edits overlap');
    for (const offset of [span.start, span.end])
      assert.doesNotMatch(
        text.slice(Math.max(0, offset - 1), offset + 1),
        /\r\n|[\ud800-\udbff][\udc00-\udfff]/,
      );
    from = span.end;
  }
}

/** Every line that was there is still there, word for word, and every numbered one as often as before. */
export function assertSaysTheSame(before, after) {
  const linesOf = (text) =>
    text
      .split(/\r?\n/)
      .map((line) =>
        line
          .replace(/\p{Cf}|\*\*/gu, '')
          .replace(/\s+/g, ' ')
          .trim(),
      )
      .filter(Boolean);
  const steps = (text) => linesOf(text).filter((line) => /^\W*\d/.test(line));
  assert.deepEqual(new Set(linesOf(after)), new Set(linesOf(before)));
  assert.deepEqual(steps(after), steps(before));
}
