import mermaid from 'mermaid';

const EDGE = /data-ast="[em]:([^"]*?)&gt;([^"#]*)[^"]*"/g;

/** The pairs that Mermaid itself draws an edge between, as `from>to`, sorted. Rejects if it refuses the diagram. */
export async function edgesDrawnBy(diagram) {
  await mermaid.parse(diagram);
  const { svg } = await mermaid.render('diagram', diagram);
  return [...new Set(Array.from(svg.matchAll(EDGE), ([, from, to]) => `${from}>${to}`))].sort();
}

/** The text inside each Mermaid fence. */
export const diagramsIn = (text) =>
  Array.from(text.matchAll(/^```mermaid\n([^]*?)^```/gm), ([, body]) => body);
