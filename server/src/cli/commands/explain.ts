import type { Command } from 'commander';
import { closest } from 'fastest-levenshtein';
import { RULE_GROUPS, rulePage, RULES } from '../../core';
import { colors, print, UsageError } from '../terminal';

export function addExplain(program: Command): void {
  program
    .command('explain')
    .description('say what a rule reports and why')
    .argument('[rule]', 'the name of the rule (default: list them all)')
    .action((name?: string) => print(name === undefined ? listOfRules() : pageOf(name)));
}

function pageOf(name: string): string {
  const rule = RULES.find((one) => one.name === name);
  if (rule) return rulePage(rule);
  const nearest = closest(
    name,
    RULES.map((one) => one.name),
  );
  throw new UsageError(
    `there is no rule "${name}"; the nearest is "${nearest}", and "agentsmd explain" lists them all`,
  );
}

const listOfRules = () =>
  Object.entries(RULE_GROUPS)
    .flatMap(([group, rules]) => [
      colors.bold(group),
      ...rules.map(({ name, severity, summary }) => `  ${name.padEnd(23)}${severity.padEnd(9)}${summary}`),
    ])
    .join('\n');
