import type { Graph } from './graph';
import { linksOf } from './links';

/** Past these a layout takes many seconds, and nobody could read it. */
const MAX_DRAWN = { agents: 300, links: 600 } as const;

/** Why a graph will not be laid out, if it will not. */
export function refusalToDraw(graph: Graph): string | undefined {
  const agents = graph.agents.length;
  if (agents > MAX_DRAWN.agents)
    return `This team has ${agents} agents, and at most ${MAX_DRAWN.agents} are drawn.`;
  const links = linksOf(graph).length;
  if (links > MAX_DRAWN.links)
    return `This team has ${links} different handoffs, and at most ${MAX_DRAWN.links} are drawn.`;
  return undefined;
}
