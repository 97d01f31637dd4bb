import assert from 'node:assert/strict';
import { analyze } from '../../support/analyze';

export const teamOf = async (text, options = {}) => (await analyze(text, options)).team;

/** Asserts on the declared agents, in order. */
export async function expectAgents(text, names, options = {}) {
  const { agents } = await teamOf(text, options);
  assert.deepEqual(
    agents.filter((agent) => agent.declarations.length).map((agent) => agent.name),
    names,
  );
}

const ROSTER = `## Agents

- Planner: splits the work
- Coder: writes it
- Tester: tries it
- Reviewer: reads it

`;

/** A text under a roster of Planner, Coder, Tester and Reviewer. */
export const withRoster = (text) => ROSTER + text.replace(/^ {6}/gm, '').trim() + '\n';

export const CHAIN = ['Planner > Coder', 'Coder > Tester'];
export const DIAMOND = ['Planner > Coder', 'Planner > Tester', 'Coder > Reviewer', 'Tester > Reviewer'];

export const fenced = (language, ...lines) => ['```' + language, ...lines, '```'].join('\n');

export const pairsOf = ({ handoffs }) => handoffs.map(({ from, to }) => `${from} > ${to}`);

export async function expectHandoffs(text, pairs) {
  assert.deepEqual(pairsOf(await teamOf(withRoster(text))), pairs);
}

/** The names that `unknown-agent` would report. */
export function strangersIn({ handoffs }) {
  const mentions = handoffs
    .filter(({ certain }) => certain)
    .flatMap(({ sender, receiver }) => [sender, receiver]);
  return [...new Set(mentions.filter((mention) => mention && !mention.agent).map(({ name }) => name))];
}
