/** Mermaid flowcharts and sequence diagrams as nodes and edges with their positions. It knows nothing of agents. */
import type { Listing } from '../../syntax';
import type { Chart } from './chart';
import { readFlowchart } from './flowchart';
import { readSequence } from './sequence';

export type { Caption, Chart, ChartEdge, ChartNode } from './chart';

const HEADER = /^[\s>]*(?:(flowchart|graph)(?:\s+[A-Z]{2})?|sequenceDiagram)\s*(?:;|$)/;
const QUOTE = /^(?:\s*>)*/;

/** Nothing for another language or another type of diagram. */
export function chartOf({ language, lines }: Listing): Chart | undefined {
  const position = language === 'mermaid' ? lines.findIndex(({ text }) => HEADER.test(text)) : -1;
  const header = HEADER.exec(lines[position]?.text ?? '');
  if (!header) return undefined;
  const body = lines.slice(position).map(({ text, offset }, index) => {
    const skipped = index === 0 ? header[0].length : (QUOTE.exec(text)?.[0].length ?? 0);
    return { text: text.slice(skipped), offset: offset + skipped };
  });
  const chart = header[1] ? readFlowchart(body) : readSequence(body);
  chart.saysMore ||= lines.slice(0, position).some(({ text }) => text.trim());
  return chart;
}
