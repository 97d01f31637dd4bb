import { Option, type Command } from 'commander';
import { isDeclared, labelOf, type Analysis, type Span } from '../../core';
import { analyzeArgument } from '../inputs';
import { printJson } from '../terminal';

export function addGraph(program: Command): void {
  program
    .command('graph')
    .description('print the agents and handoffs of a file')
    .argument('<file>', 'the file, or - for standard input')
    .addOption(new Option('--format <format>').choices(['json']).default('json'))
    .action(async (file: string) => printJson(graphData(await analyzeArgument(file))));
}

function graphData({ path, sections, team, project }: Analysis) {
  const lineOf = (place: { path: string; span: Span }) =>
    project.model(place.path)?.lines.positionOf(place.span.start).line;
  return {
    sections: sections.map(({ kind, title, span }) => ({
      kind: kind ?? null,
      title,
      line: lineOf({ path, span }),
    })),
    agents: team.agents.map((agent) => {
      const place =
        agent.declarations[0] ?? team.handoffs.find(({ from, to }) => [from, to].includes(agent.name));
      const { name, kind, description } = agent;
      return { name, kind, declared: isDeclared(agent), description, line: place && lineOf(place) };
    }),
    handoffs: team.handoffs.map((handoff) => {
      const { from, to, kind } = handoff;
      return { from, to, kind, label: labelOf(handoff), line: lineOf(handoff) };
    }),
  };
}
