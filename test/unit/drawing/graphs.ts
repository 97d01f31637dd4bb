import fc from 'fast-check';

/** From lines such as `A > B: label`, with `!` for an escalation. `Lead` is an orchestrator. */
export function graphOf(lines, others = []) {
  const handoffs = lines.map((line) => {
    const [, from, arrow, to, label = ''] = /^(.+?) ([>!]) (.+?)(?:: (.*))?$/.exec(line);
    return { from, to, label, kind: arrow === '!' ? 'escalation' : 'handoff' };
  });
  const names = new Set([...handoffs.flatMap(({ from, to }) => [from, to]), ...others]);
  names.delete('*');
  return {
    agents: [...names].map((name) => ({ name, kind: name === 'Lead' ? 'orchestrator' : 'agent' })),
    handoffs,
  };
}

/** Keywords, quotes, markup and escapes of each format. */
export const AWKWARD = [
  'end',
  'R&D',
  'QA "lead"',
  'graph',
  'a|b',
  '<b>bold</b>',
  'C:\\new\\N',
  '#35; &amp;',
  '`x` *y*',
  '50%% [z]',
  'Prüfer 审查',
];

export const awkwardGraph = {
  agents: AWKWARD.map((name, index) => ({ name, kind: ['orchestrator', 'human'][index] ?? 'agent' })),
  handoffs: AWKWARD.map((label, index) => ({
    from: label,
    to: AWKWARD[index + 1] ?? '*',
    kind: index % 3 ? 'handoff' : 'escalation',
    label,
  })),
};

const end = fc.constantFrom('Lead', '*', ...'ABCDEFG');
const label = fc.oneof(fc.constantFrom('', 'the same words'), fc.lorem({ maxCount: 14 }));

export const anyLines = fc.array(
  fc
    .tuple(end, fc.constantFrom('>', '>', '!'), end, label)
    .map(([a, arrow, b, text]) => `${a} ${arrow} ${b}: ${text}`),
  { maxLength: 16, size: 'max' },
);
