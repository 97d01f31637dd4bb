import type { Analysis } from '../../analysis';
import { addHandoff, type Fix } from '../../editing';
import type { Model } from '../../analysis';
import { sectionAt } from '../../sections';
import { ANYONE, isDeclared, labelOf } from '../../team';
import {
  clearHandoffsOf,
  entrancesOf,
  flowOf,
  isGate,
  loopsAmong,
  personOf,
  teamInForce,
  whereStated,
  type Loop,
} from '../../graph';
import { memoize, textOf, type Span } from '../../syntax';
import type { Rule } from '../rule';

const ROUNDS = '(?:rounds?|times|retries|attempts?|iterations?|cycles?|loops?|passes|revisions?|rejections?)';
const COUNT = String.raw`(?:\d+|one|two|three|four|five)`;
const LIMIT = new RegExp(
  String.raw`\b(?:until|at most|no more than|twice|max(?:imum)?\W+(?:of )?${COUNT}|${COUNT} (?:\w{1,20} )?${ROUNDS})\b`,
  'i',
);
/** A label that names an outcome is a condition without the "if": `Reviewer -->|rejected| Coder`. */
const OUTCOME =
  /\b(?:fail|reject|den(?:y|ied)|declin|not? |changes? (?:requested|needed)|requests? changes|needs? |as needed)|^no$|[❌✗]/i;

export const endlessLoop: Rule = {
  name: 'endless-loop',
  severity: 'warning',
  summary: 'Work goes round a loop that has no way out, no condition and no limit.',
  why: 'Agents that follow the handoffs to the letter will pass the work round for ever, at your expense.',
  details: `A loop is fine when a handoff leaves it, when one of its handoffs is an escalation or states a condition
("if the tests fail"), or when its section or its agents' duties set a limit ("at most three rounds"). A loop through a
starting point is a work cycle, and a hub with its spokes is normal.

The fix adds a way out: an escalation to a person after three rounds.`,
  example: () => {
    const withReturn = (label: string) => `## Agents

- Planner: splits the work into steps
- Implementer: carries them out
- Reviewer: checks each change

## Handoffs

- Planner → Implementer: the steps
- Implementer → Reviewer: the change
- Reviewer → Implementer: ${label}
`;
    return { bad: withReturn('comments'), good: withReturn('comments, if the change falls short') };
  },
  *check(model) {
    for (const loop of loopsAmong(clearHandoffsOf(model))) {
      if (isWorkCycle(model, loop) || canBeLeft(model, loop) || isLimited(model, loop)) continue;
      const names = [...loop.agents].join(', ');
      const closing = loop.handoffs.at(-1) ?? loop.handoffs[0];
      yield {
        span: closing.span,
        subject: names,
        message: `Work never leaves the loop of ${names}. Give it a condition, a limit or a way out.`,
        related: whereStated(loop.handoffs.slice(0, -1), 'is part of the loop.'),
        fixes: () => [addWayOut(model, loop)],
      };
    }
  },
};

const isWorkCycle = (model: Model, { agents }: Loop) =>
  [...agents].some((name) => entrancesOf(model).has(name));

function canBeLeft(model: Model, { agents }: Loop): boolean {
  const flow = flowOf(teamInForce(model));
  return [...agents, ANYONE].some((name) =>
    flow
      .outgoing(name)
      .some(
        (handoff) =>
          !agents.has(handoff.to) ||
          (name !== ANYONE &&
            (handoff.condition || handoff.kind === 'escalation' || OUTCOME.test(labelOf(handoff)))),
      ),
  );
}

const limitsIn = memoize(({ text }: Model) => memoize((span: Span) => LIMIT.test(textOf(text, span))));

function isLimited(model: Model, { agents, handoffs }: Loop): boolean {
  const entries = [...agents].flatMap((name) => flowOf(model.team).agent(name)?.declarations ?? []);
  return [
    ...handoffs.map(({ span }) => sectionAt(model.sections, span.start)?.span ?? span),
    ...entries.filter(({ path }) => path === model.path).map(({ entry }) => entry),
  ].some(limitsIn(model));
}

function addWayOut(model: Analysis, { agents }: Loop): Fix {
  const members = model.team.agents.filter((agent) => agents.has(agent.name) && isDeclared(agent));
  const [from, to] = [(members.find(isGate) ?? members.at(-1))?.name ?? ANYONE, personOf(model.team)];
  const { edits } = addHandoff(model, from, to, 'escalate if three rounds have not settled it');
  return { title: `Add a way out from ${from} to ${to}`, edits, safety: 'guess' };
}
