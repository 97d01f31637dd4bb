import * as z from 'zod';
import { configSchema, RULE_GROUPS, rulePage, RULES, snippetChoices } from '../../server/src/core';
import { filledExamples } from './examples';

const asJson = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

function snippets(): string {
  const entries = snippetChoices().map(({ id, label, description, snippet, isWholeFile }) => [
    label,
    {
      // Editors that do not know `include` offer these in all Markdown, where the stem keeps them out of the way.
      prefix: `agentsmd-${id}`,
      description,
      include: ['**/AGENTS.md', '**/AGENTS.override.md', '**/agents.md'],
      ...(isWholeFile ? { isFileTemplate: true } : {}),
      body: snippet.split('\n'),
    },
  ]);
  return asJson(Object.fromEntries(entries));
}

function ruleIndex(): string {
  const tables = Object.entries(RULE_GROUPS).flatMap(([group, rules]) => [
    `## ${group}`,
    [
      '| Rule | Default | Reports that |',
      '| --- | --- | --- |',
      ...rules.map(
        ({ name, severity, summary }) =>
          `| [\`${name}\`](${name}.md) | ${severity} | ${summary.replaceAll('|', '\\|')} |`,
      ),
    ].join('\n'),
  ]);
  const introduction =
    'These pages are generated from the rules by `npm run generate`, and the tests run their examples.';
  return `${['# Rules', introduction, ...tables].join('\n\n')}\n`;
}

function jsonSchema(): string {
  const schema = configSchema(RULES.map(({ name }) => name));
  return asJson({
    title: 'agentsmd configuration',
    allowComments: true,
    allowTrailingCommas: true,
    ...z.toJSONSchema(schema, { target: 'draft-7' }),
  });
}

/** Every committed file that is made from the source, by its path. */
export const generatedFiles = (): Record<string, string> => ({
  'snippets/agentsmd.json': snippets(),
  'schemas/agentsmd.schema.json': jsonSchema(),
  ...filledExamples(),
  'docs/rules/README.md': ruleIndex(),
  ...Object.fromEntries(RULES.map((rule) => [`docs/rules/${rule.name}.md`, rulePage(rule)])),
});
