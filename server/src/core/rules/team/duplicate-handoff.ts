import { blockAt, endOfItem, whereStated, type Model } from '../../analysis';
import { removeLines, type Fix } from '../../editing';
import { foldName, labelOf, type Handoff } from '../../team';
import { groupBy, pairKey, pairLabel } from '../../graph';
import { contains, isLine, isNumbered, lineAt, type Span } from '../../syntax';
import type { Rule } from '../rule';

/** The handoffs of one line, row or sentence. */
type Statement = readonly [Handoff, ...Handoff[]];

const ITEM_NUMBER = /^[\s|]*\d+[.)\s|]/;

export const duplicateHandoff: Rule = {
  name: 'duplicate-handoff',
  severity: 'info',
  summary: 'The same handoff stands twice in one list.',
  why: 'A repeated line is often a copy that was meant to be changed, and the handoff that was meant is missing.',
  details: `Two handoffs between the same agents are different when they differ in payload, condition or any other
word. Chains that share a stretch are not duplicates, and a numbered sequence or a sequence diagram may come back to a step.

\`--fix\` removes the line that adds nothing.`,
  example: () => {
    const good = `## Agents

- Planner: splits the work into steps
- Reviewer: checks each step

## Handoffs

- Planner → Reviewer: the plan
`;
    return { bad: `${good}- Planner → Reviewer: the plan\n`, good };
  },
  roles: ['instructions', 'custom-agent'],
  *check(model) {
    const statements = groupBy(model.flow.stated, ({ span }) => span.start).values();
    for (const alike of groupBy(statements, shapeOf).values()) {
      if (alike.length < 2) continue;
      for (const [repeat, original] of repeatsAmong(model, alike)) {
        const [handoff] = repeat;
        yield {
          span: handoff.span,
          faded: handoff.span,
          subject: pairLabel(handoff),
          message: `${pairLabel(handoff)} is already in this list.`,
          related: whereStated([original[0]], 'is stated here.'),
          fixes: () => removalOf(model, handoff.span),
        };
      }
    }
  },
};

/** "Hands off to" under one agent and "Receives from" under the other are two sides of a handoff, not a repeat. */
const shapeOf = (statement: Statement) =>
  [statement[0].list, !statement[0].sender, !statement[0].receiver, ...statement.map(pairKey)].join('\n');

/** Each statement that adds nothing, with the one that says it already. */
function repeatsAmong(model: Model, alike: readonly Statement[]): [Statement, Statement][] {
  const candidates = alike.filter(([{ span }]) => !isInSequence(model, span));
  const byWords = groupBy(candidates, (statement) => wordsBesideNames(model, statement));
  const [fuller] = [...byWords].find(([words]) => words)?.[1] ?? [];
  return [...byWords].flatMap(([words, [first, ...later]]) => {
    const original = words || !fuller ? first : fuller;
    const repeats = [first, ...later].filter(
      (one) => one !== original && (words || !isNumberedStep(model, one)),
    );
    return repeats.map((repeat): [Statement, Statement] => [repeat, original]);
  });
}

/** All that a statement says apart from who is involved, with its nested lines. */
function wordsBesideNames(model: Model, statement: Statement): string {
  const [{ span }] = statement;
  const names = statement.flatMap(({ sender, receiver }) =>
    [sender?.span ?? [], receiver?.span ?? []].flat(),
  );
  const whole = wholeItem(model, span);
  let words = '';
  let from = whole.start;
  for (const name of names.filter((one) => contains(whole, one)).sort((a, b) => a.start - b.start)) {
    words += model.text.slice(from, name.start);
    from = name.end;
  }
  words += model.text.slice(from, whole.end);
  return foldName(words.replace(ITEM_NUMBER, '') + statement.map(labelOf).join(''));
}

const wholeItem = (model: Model, span: Span): Span => ({
  start: lineAt(model.text, span.start).start,
  end: endOfItem(model, span.end),
});

const isInSequence = ({ team }: Model, span: Span) =>
  team.diagrams.some((diagram) => diagram.type === 'sequence' && contains(diagram.span, span));

function isNumberedStep(model: Model, [{ span }]: Statement): boolean {
  const block = blockAt(model, span.start);
  return isLine(block) && isNumbered(block);
}

/** Only lines that hold nothing else can go. In a diagram, styles refer to arrows by their position. */
function removalOf(model: Model, span: Span): Fix[] {
  const { text, team, path } = model;
  const whole = wholeItem(model, span);
  const around = text.slice(whole.start, span.start) + text.slice(span.end, lineAt(text, span.end).end);
  const isNeeded =
    /\p{L}/u.test(around) ||
    team.diagrams.some((diagram) => diagram.saysMore && contains(diagram.span, span)) ||
    team.agents.some(({ declarations }) =>
      declarations.some((one) => one.path === path && contains(whole, one.span)),
    );
  return isNeeded
    ? []
    : [{ title: 'Remove the repeated handoff', edits: [removeLines(text, whole)], safety: 'safe' }];
}
