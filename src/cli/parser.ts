import type { Command } from 'commander';

export function addParserCommands(program: Command): void {
  program.command('parser');
}
