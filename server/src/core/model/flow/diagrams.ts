import { contains, memoize, textOf, touches, type Span } from '../../syntax';
import type { Model } from '../model';
import { ANYONE, isDeclared, type Diagram, type Handoff } from '../team';
import { flowOf } from './flow';

const OUR_FIRST_NODE = /^\s*n1[[({]{1,2}"/m;
const ID_BEFORE_A_LABEL =
  /([\p{L}\p{N}_]{1,60}(?:-[\p{L}\p{N}_]{1,60}){0,5})(?:[[({>]+[^[\](){}|\n]{0,80}| as [^\n]{0,80})$/u;

export const diagramAt = ({ team }: Model, offset: number): Diagram | undefined =>
  team.diagrams.find(({ span }) => touches(span, offset));

/** We drew it, so it is meant to show every handoff. One drawn by hand may show any part. */
export const isGenerated = ({ text }: Model, { span }: Diagram): boolean =>
  OUR_FIRST_NODE.test(textOf(text, span));

/** Whether the team knows who stands at each end. */
export const joinsKnownAgents = ({ team }: Model, { from, to }: Handoff): boolean =>
  [from, to].every((name) => {
    const agent = flowOf(team).agent(name);
    return name === ANYONE || (agent && (isDeclared(agent) || agent.kind === 'human'));
  });

/** The id of the node that a name labels, as `P` in `P[Planner]`. Nothing if the name is itself an id. */
function idBefore(text: string, span: Span): string | undefined {
  return ID_BEFORE_A_LABEL.exec(text.slice(Math.max(0, span.start - 160), span.start))?.[1];
}

/** The id of each agent's node, for each diagram of a file. */
export const nodesIn = memoize(({ team, text }: Model) =>
  memoize((diagram: Diagram): ReadonlyMap<string, string> => {
    const ends = diagram.handoffs.flatMap(({ from, to, sender, receiver }) => [
      [from, sender?.span] as const,
      [to, receiver?.span] as const,
    ]);
    const named = team.mentions.map(({ agent, name, span }) => [agent?.name ?? name, span] as const);
    const ids = new Map<string, string>();
    for (const [name, span] of [...ends, ...named]) {
      if (span && contains(diagram.span, span) && !ids.has(name))
        ids.set(name, idBefore(text, span) ?? textOf(text, span));
    }
    const anyone = /(\w{1,20})\(\("?Any agent/.exec(textOf(text, diagram.span))?.[1];
    return anyone ? ids.set(ANYONE, anyone) : ids;
  }),
);
