import { captionOf, spanOfLine, type Chart, type ChartLine } from './chart';

const PARTICIPANT = /^\s*(?:create )?(participant|actor) +(\S.*?)(?: as (.+))?$/d;
const MESSAGE = /^\s*([^\s:>-](?:[^:>-]|-(?![->x)])|-(?=x\w))*)--?(?:>>|[>x)])[+-]?([^:]+):(.*)$/d;
const BLOCK = /^\s*(alt|else|opt|loop|par|critical|break|rect|box|end)\b(.*)$/;
const STATES_A_CONDITION = new Set(['alt', 'else', 'opt', 'loop', 'break']);

export function readSequence(lines: readonly ChartLine[]): Chart {
  const chart: Chart = { type: 'sequence', nodes: new Map(), edges: [], saysMore: false };
  const conditions: string[] = [];

  for (const line of lines) {
    const { text, offset } = line;
    const captionIn = (match: RegExpExecArray, group: number) =>
      captionOf(match[group] ?? '', offset + (match.indices?.[group]?.[0] ?? 0));
    const [participant, message, block] = [PARTICIPANT.exec(text), MESSAGE.exec(text), BLOCK.exec(text)];

    if (participant) {
      const caption = captionIn(participant, participant[3] ? 3 : 2);
      chart.nodes.set(captionIn(participant, 2).text, { caption, shape: participant[3] ? '[' : '' });
    } else if (message && !block) {
      const [from, to] = [captionIn(message, 1), captionIn(message, 2)];
      for (const caption of [from, to])
        if (!chart.nodes.has(caption.text)) chart.nodes.set(caption.text, { caption, shape: '' });
      const [said, condition] = [captionIn(message, 3).text, conditions.at(-1)];
      chart.edges.push({
        from,
        to,
        label: condition ? `${said} (${condition})` : said,
        dotted: false,
        line: spanOfLine(line),
      });
    } else if (text.trim()) {
      chart.saysMore = true;
      const [, keyword = '', title = ''] = block ?? [];
      if (keyword === 'end' || keyword === 'else') conditions.pop();
      const condition = `if ${title.trim().replace(/^if /i, '') || 'not'}`;
      if (keyword && keyword !== 'end') conditions.push(STATES_A_CONDITION.has(keyword) ? condition : '');
    }
  }
  return chart;
}
