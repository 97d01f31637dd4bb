/** Claude Code 2.1. It drops a file without a word, and passes over a wrong value for any but two keys. */
import * as z from 'zod';
import { anyValue, count, nameList, once, optional, someText, type AgentFormat } from './format';
import { readYamlHeader } from './front-matter';

const YAML_SYNTAX = /[{}[\]*&#!|>%@`]|: |:$/;
const MODEL_ALIAS = /^(?:opus|sonnet|haiku)$/i;

export const claude: AgentFormat = {
  tool: 'claude',
  title: 'Claude Code',
  folder: '.claude/agents',
  extension: '.md',
  readHeader: (text) => readYamlHeader(text, { forgives: YAML_SYNTAX }),
  namesAreSlugs: true,
  schema: once(() =>
    z.looseObject({
      name: someText().regex(/^[^:]*$/, 'a name with no colon'),
      description: someText(),
      ...optional({
        tools: nameList(),
        disallowedTools: nameList(),
        skills: nameList(),
        model: z.string(),
        permissionMode: z.enum([
          'default',
          'manual',
          'acceptEdits',
          'auto',
          'dontAsk',
          'bypassPermissions',
          'plan',
        ]),
        maxTurns: z.coerce.number('a whole number').pipe(count()),
        memory: z.enum(['user', 'project', 'local']),
      }),
      ...anyValue('mcpServers hooks color effort background isolation initialPrompt'),
    }),
  ),
  vitalKeys: ['name', 'description'],
  foreignKeys: { 'allowed-tools': 'tools', readonly: '', permission: '', sandbox_mode: '' },
  checkedByVsCode: ['name', 'description', 'tools', 'model', 'permissionMode', 'memory'],
  fieldsFor: ({ slug, description, isReadOnly, model }) => ({
    name: slug,
    description,
    ...(isReadOnly && { tools: 'Read, Grep, Glob' }),
    ...(MODEL_ALIAS.test(model) && { model: model.toLowerCase() }),
  }),
};
