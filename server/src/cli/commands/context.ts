import type { Command } from 'commander';

export function addContext(program: Command): void {
  program.command('context');
}
