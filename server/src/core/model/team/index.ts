import { spanIn, type Line } from '../../syntax';
import type { Outline } from '../outline';
import { linesOf } from '../sections';
import { directoryOf } from './directory';
import { ANYONE, type Agent, type Declaration, type Handoff, type Mention, type Team } from './team';

export { resolveName, type Resolution } from './directory';
export { foldName } from './names';
export * from './team';

/** What a file's team draws on besides the file. */
export interface Surroundings {
  /** The team of the nearest instruction file above, which holds those above it in turn. */
  readonly inherited: Team;
  /** Every custom-agent file of the repository. */
  readonly customAgents: readonly Outline[];
}

const ENTRY = /^(\p{L}[\p{L}\p{N} _-]{0,40}?)(?::| [-–—] |$)\s*(.*)/u;
const ARROW = /→|->|➜/;
const NAME = /(?!and\b|or\b)\p{L}[\p{L}\p{N}_-]*(?: (?!and\b|or\b)[\p{L}\p{N}_-]+)*/gu;
const EVERYONE = /^(?:all|any|every)(?: agents?)?$/i;
const PERSON = /^(?:human|user|maintainer|owner)s?$/i;
const CONDITION = /(?:^|,? )(?=(?:if|when|unless|until|at most)\b)/i;

function readAgents({ path, sections }: Outline): Agent[] {
  const agents = new Map<string, Agent>();
  const declare = (description: string, declaration: Declaration) => {
    const { name } = declaration;
    const known = agents.get(name);
    const kind = /orchestrator|supervisor/i.test(name) ? 'orchestrator' : 'agent';
    agents.set(name, {
      ...(known ?? { name, kind, aliases: [], description }),
      declarations: [...(known?.declarations ?? []), declaration],
    });
  };
  for (const section of sections.filter(({ covers }) => covers.includes('roster'))) {
    for (const line of linesOf(section).filter(({ marker, indent }) => marker && !indent)) {
      const [, name, description = ''] = ENTRY.exec(line.phrase.text) ?? [];
      const roster = section.span.start;
      if (name && description)
        declare(description, {
          path,
          name,
          span: spanIn(line, 0, name.length),
          entry: line.span,
          notation: 'list',
          roster,
        });
    }
  }
  const supervisor = sections.find(({ covers }) => covers.includes('supervisor'));
  if (supervisor && agents.size && ![...agents.values()].some(({ kind }) => kind === 'orchestrator')) {
    const { titleSpan: span, span: entry } = supervisor;
    declare('', { path, name: 'Orchestrator', span, entry, notation: 'supervisor', roster: entry.start });
  }
  return [...agents.values()];
}

export function readTeam(outline: Outline, { inherited }: Surroundings): Team {
  const declared = [...readAgents(outline), ...inherited.agents.filter((agent) => agent.declarations.length)];
  const agents = new Map(declared.map((agent) => [agent.name, agent]));
  const resolve = directoryOf(declared);
  const handoffs: Handoff[] = [];
  const mentions: Mention[] = [];

  function meet(line: Line, name: string, start: number): { name: string; mention?: Mention } {
    if (EVERYONE.test(name)) return { name: ANYONE };
    const found = resolve(name);
    const kind = PERSON.test(name) ? 'human' : 'agent';
    const agent = found?.agent ??
      agents.get(name) ?? { name, kind, aliases: [], description: '', declarations: [] };
    agents.set(agent.name, agent);
    const span = spanIn(line, start, start + name.length);
    const mention = {
      name,
      span,
      agent: found || kind === 'human' ? agent : undefined,
      match: found?.match ?? 'exact',
    };
    mentions.push(mention);
    return { name: agent.name, mention };
  }

  for (const section of outline.sections) {
    for (const line of section.blocks.filter((block) => block.kind === 'line')) {
      const [head = '', ...rest] = line.phrase.text.split(':');
      let from = 0;
      const stages = head.split(ARROW).map((stage) => {
        const start = head.indexOf(stage, from);
        from = start + stage.length;
        return [...stage.matchAll(NAME)].map((name) => ({ name: name[0], start: start + name.index }));
      });
      if (stages.length < 2 || !stages.flat().some(({ name }) => resolve(name))) continue;
      const label = rest.join(':').trim();
      const cut = CONDITION.exec(label);
      const ends = stages.map((stage) => stage.map(({ name, start }) => meet(line, name, start)));
      ends.slice(1).forEach((receivers, index) => {
        for (const sender of ends[index] ?? [])
          for (const receiver of receivers)
            handoffs.push({
              from: sender.name,
              to: receiver.name,
              kind: /escalat/i.test(label) ? 'escalation' : 'handoff',
              payload: label.slice(0, cut?.index),
              condition: cut ? label.slice(cut.index + cut[0].length) : '',
              clear: true,
              notation: 'arrow',
              path: outline.path,
              span: line.span,
              list: section.span.start,
              sender: sender.mention,
              receiver: receiver.mention,
            });
      });
    }
  }
  return { agents: [...agents.values()], handoffs, mentions, diagrams: [] };
}
