import type { Command } from 'commander';

export function addTaggerCommands(program: Command): void {
  program.command('tagger');
}
