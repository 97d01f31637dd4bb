/** Removes the indent that a template literal has in a test, and its first and last line breaks. */
export function dedent(text) {
  if (!text.startsWith('\n')) return text;
  const lines = text.slice(1).replace(/ *$/, '').split('\n');
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/[^ ]/)));
  return lines.map((line) => line.slice(indent)).join('\n');
}

const MARKER = /^( *)(\^+) *(.*)$/;

/** Splits a text from the `^^^ label` lines that point into it. */
export function readMarkers(marked) {
  const lines = [];
  const markers = [];
  for (const line of dedent(marked).split('\n')) {
    const marker = MARKER.exec(line);
    if (!marker) {
      lines.push(line);
      continue;
    }
    const start = lines.slice(0, -1).reduce((sum, earlier) => sum + earlier.length + 1, 0) + marker[1].length;
    markers.push({ span: { start, end: start + marker[2].length }, label: marker[3] });
  }
  return { text: lines.join('\n'), markers };
}

/** The inverse: draws each span under the line where it starts, so that a failure shows as a diff of texts. */
export function drawMarkers(text, markers) {
  let start = 0;
  const drawn = text.split('\n').flatMap((line) => {
    const [from, to] = [start, start + line.length];
    start = to + 1;
    const under = markers
      .filter(({ span }) => from <= span.start && span.start <= to)
      .map(({ span, label }) =>
        `${' '.repeat(span.start - from)}${'^'.repeat(Math.max(1, Math.min(span.end, to) - span.start))} ${label}`.trimEnd(),
      );
    return [line, ...under.sort()];
  });
  return drawn.join('\n');
}

/** Takes the cursor, written `‸`, out of a text. */
export function readCursor(marked) {
  const text = dedent(marked);
  if (!text.includes('‸')) throw new Error('The text has no ‸ cursor.');
  return { text: text.replace('‸', ''), offset: text.indexOf('‸') };
}
