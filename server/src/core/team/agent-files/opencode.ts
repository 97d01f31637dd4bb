/** opencode 1.19. It hands an unknown key on to the model's provider, and a wrong value stops it from starting. */
import * as z from 'zod';
import { anyValue, count, once, type AgentFormat } from './format';
import { readYamlHeader } from './front-matter';

const COLOR = /^(?:#[\da-fA-F]{6}|primary|secondary|accent|success|warning|error|info)$/;

function schema() {
  const action = z.enum(['allow', 'ask', 'deny']);
  const rule = z.union([action, z.record(z.string(), action)]);
  return z
    .looseObject({
      description: z.string(),
      mode: z.enum(['subagent', 'primary', 'all']),
      model: z.string(),
      temperature: z.number(),
      top_p: z.number(),
      steps: count(),
      maxSteps: count(),
      disable: z.boolean(),
      hidden: z.boolean(),
      color: z.string().regex(COLOR, 'a quoted "#RRGGBB" or a colour of the theme, such as "accent"'),
      tools: z.record(z.string(), z.boolean(), 'a map such as "write: false"'),
      permission: z.union([action, z.record(z.string(), rule)], 'a map to "allow", "ask" or "deny"'),
      ...anyValue('name variant prompt options'),
    })
    .partial();
}

export const opencode: AgentFormat = {
  tool: 'opencode',
  title: 'opencode',
  folder: '.opencode/agents',
  extension: '.md',
  readHeader: (text) => readYamlHeader(text, { forgives: /^[^"'].*:/, refusesRepeatedKeys: true }),
  loadsBareText: true,
  namesAreSlugs: true,
  schema: once(schema),
  foreignKeys: { 'allowed-tools': '', disallowedTools: '', readonly: '', maxTurns: 'steps' },
  fieldsFor: ({ description, isReadOnly, isOrchestrator }) => ({
    description,
    mode: isOrchestrator ? 'primary' : 'subagent',
    ...(isReadOnly && { permission: { edit: 'deny', bash: 'ask' } }),
  }),
};
