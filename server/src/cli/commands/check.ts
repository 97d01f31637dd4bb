import path from 'node:path';
import type { Command } from 'commander';
import { isWithin } from '../../core';
import { inputOf, isFolder, namedInput, repositories } from '../inputs';
import { printJson } from '../terminal';

export function addCheck(program: Command): void {
  program
    .command('check')
    .argument('[paths...]')
    .option('--format <format>')
    .action(async (paths: string[]) => {
      const files = [];
      for (const argument of paths.length ? paths : ['.']) {
        const inputs = isFolder(argument)
          ? repositories.under(path.resolve(argument)).flatMap((one) =>
              one.analyzer
                .files()
                .filter((file) => isWithin(one.path, file))
                .map((file) => inputOf({ ...one, path: file })),
            )
          : [await namedInput(argument)];
        for (const input of inputs) {
          if (!input.analyzer.workspace.read(input.path)) continue;
          const { analysis, findings } = await input.analyzer.check(input.path);
          const listed = findings.map(({ rule, severity, message, subject, span }) => ({
            rule,
            severity,
            message,
            subject,
            ...analysis.lines.positionOf(span.start),
          }));
          files.push({ path: input.name, profile: analysis.profile, findings: listed });
        }
      }
      printJson({ files });
    });
}
