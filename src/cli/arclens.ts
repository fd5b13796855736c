#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { FAILED, reportFault, watchForFaults } from './faults.ts';

const COMMANDS = new Map<string, () => Promise<(program: Command) => void>>([
  ['open', async () => (await import('./open.ts')).addOpenCommand],
  ['eval', async () => (await import('./eval.ts')).addEvalCommand],
  ['tagger', async () => (await import('./tagger.ts')).addTaggerCommands],
  ['bootstrap', async () => (await import('./tagger-lab.ts')).addBootstrapCommand],
  ['parser', async () => (await import('./parser.ts')).addParserCommands],
  ['vectors', async () => (await import('./vectors.ts')).addVectorCommands],
  ['study', async () => (await import('./study.ts')).addStudyCommands],
]);

watchForFaults();

const program = new Command('arclens').description(description).version(version).exitOverride();
// Only the command that is named is loaded, so that each starts as soon as it can.
const named = COMMANDS.get(process.argv[2]);
for (const load of named ? [named] : COMMANDS.values()) (await load())(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) reportFault(error);
  else if (error.exitCode !== 0) process.exitCode = FAILED;
}
