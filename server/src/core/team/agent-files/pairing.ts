import { coreKeyOf } from '../names/directory';
import type { Agent } from '../team';
import type { CustomAgent } from './read';

/**
 * The agent of each file, under one name where several tools define it: they share a name, or a file's name.
 * Two files of one tool are two agents, unless their names are the same.
 */
export function underSharedNames(files: readonly CustomAgent[]): Agent[] {
  const known = new Map<string, { agent: Agent; tools: Set<string> }>();
  return files.map(({ agent, tool }) => {
    const keys = [agent.name, ...agent.aliases].map(coreKeyOf);
    const group = keys.map((key) => known.get(key)).find((one) => one && !one.tools.has(tool)) ?? {
      agent,
      tools: new Set<string>(),
    };
    group.tools.add(tool);
    for (const key of keys) if (!known.has(key)) known.set(key, group);
    return { ...agent, name: group.agent.name };
  });
}
