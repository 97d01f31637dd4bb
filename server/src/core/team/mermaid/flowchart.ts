import { captionOf, spanOfLine, type Caption, type Chart, type ChartLine } from './chart';

const NOT_A_NODE =
  /^\s*(?:%%|(?:subgraph|end|classDef|class|style|linkStyle|click|direction|accTitle|accDescr)(?:\s|:|;|$))/;
/** How our own export marks an agent who is not on the roster. */
const OUR_STYLE = /^\s*style n\d+ stroke-dasharray: 5 4$/;
const IDENTIFIER = /\s*([\p{L}\p{N}_](?:[\p{L}\p{N}_]|[-.](?=[\p{L}\p{N}_]))*)/uy;
const LABEL =
  /(\(\(\(|\(\(|\(\[|\[\[|\[\(|\{\{|\[[/\\]|[[({>])("[^"]*"|(?<=\[)[^\]]*?|[^\])}]*)[/\\]?(?:[\])}]{1,3})/y;
const CLASS = /:::[\w-]+/y;
const AMPERSAND = /\s*&/y;
const WORDED_LINK =
  /\s*(<?)(--|==|-\.)(?![->=.])\s?("[^"]*"|[^"]{1,200}?)\s?(?:-{2,8}|={2,8}|\.{1,8}-)([>xo]?)/y;
const LINK = /\s*(<?)(-{2,}|={2,}|-\.+-|~{3,})()(>|[xo](?=\s)|)(?:\s?\|("[^"]*"|[^|]*)\|)?/y;
const SEMICOLON = /\s*;/y;
const MAX_EDGES_IN_A_LINE = 1000;

function readLine(chart: Chart, line: ChartLine): void {
  const { text, offset } = line;
  let position = 0;

  function take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = position;
    const match = pattern.exec(text);
    if (match) position = pattern.lastIndex;
    return match;
  }

  function takeNodes(): Caption[] {
    const identifiers = [];
    do {
      const identifier = take(IDENTIFIER)?.[1];
      if (!identifier) break;
      const written = captionOf(identifier, offset + position - identifier.length);
      const labelStart = offset + position;
      const [, shape, label] = take(LABEL) ?? [];
      if (shape && label)
        chart.nodes.set(identifier, { shape, caption: captionOf(label, labelStart + shape.length) });
      else if (!chart.nodes.has(identifier)) chart.nodes.set(identifier, { shape: '', caption: written });
      if (take(CLASS)) chart.saysMore = true;
      identifiers.push(written);
    } while (take(AMPERSAND));
    return identifiers;
  }

  do {
    let senders = takeNodes();
    for (let link; (link = take(WORDED_LINK) ?? take(LINK));) {
      const [, back, stroke = '', worded, head, barred] = link;
      const receivers = takeNodes();
      const edge = {
        label: captionOf(barred ?? worded ?? '', 0).text,
        dotted: stroke.includes('.'),
        line: spanOfLine(line),
      };
      const isDrawn = head === '>' && senders.length * receivers.length <= MAX_EDGES_IN_A_LINE;
      if (!isDrawn) chart.saysMore = true;
      for (const from of isDrawn ? senders : []) {
        for (const to of receivers)
          chart.edges.push({ ...edge, from, to }, ...(back ? [{ ...edge, from: to, to: from }] : []));
      }
      senders = receivers;
    }
  } while (take(SEMICOLON));
  if (text.slice(position).trim()) chart.saysMore = true;
}

export function readFlowchart(lines: readonly ChartLine[]): Chart {
  const chart: Chart = { type: 'flowchart', nodes: new Map(), edges: [], saysMore: false };
  for (const line of lines) {
    if (!NOT_A_NODE.test(line.text)) readLine(chart, line);
    else if (!OUR_STYLE.test(line.text)) chart.saysMore = true;
  }
  return chart;
}
