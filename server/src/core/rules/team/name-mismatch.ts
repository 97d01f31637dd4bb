import { isRosterEntry, whereDeclared } from '../../analysis';
import { respell } from '../../editing';
import { foldName, type Mention } from '../../team';
import type { Rule } from '../rule';

const withoutAgent = (name: string) => foldName(name).replace(/^agent|agent$/, '');

export const nameMismatch: Rule = {
  name: 'name-mismatch',
  severity: 'hint',
  summary: 'A handoff calls an agent by another name than the roster does.',
  why: 'A reader has to guess whether two names mean one agent, and a search for one misses the other.',
  details: `Letter case and separators do not count (\`tech-lead\` is Tech Lead), nor do short names that the roster
itself gives, as in "Project Manager (PM)". Prose that is no clear handoff is left alone.

The fix writes the roster's name. \`--fix\` applies it when the two differ only by the word "agent".`,
  example: () => {
    const withSender = (name: string) => `## Agents

- PlannerAgent: splits the work into steps
- ReviewerAgent: checks each step

## Handoffs

- ${name} → ReviewerAgent: the plan
`;
    return { bad: withSender('Planner'), good: withSender('PlannerAgent') };
  },
  *check(model) {
    for (const { name, span, agent } of model.flow.statedMentions().filter(isLoose)) {
      if (!agent) continue;
      yield {
        span,
        subject: name,
        message: `The roster calls this agent "${agent.name}", not "${name}".`,
        related: whereDeclared(agent),
        fixes: () => [
          {
            title: `Change to "${agent.name}"`,
            edits: respell(model, span, agent.name),
            safety: withoutAgent(name) === withoutAgent(agent.name) ? 'safe' : 'guess',
          },
        ],
      };
    }
  },
};

const isLoose = ({ match, agent }: Mention) =>
  match === 'loose' && agent?.kind !== 'human' && agent?.declarations.some(isRosterEntry);
