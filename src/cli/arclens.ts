#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { Undecodable } from '../base/encoding.ts';
import { InputError } from '../base/errors.ts';

const BAD_INPUT = 2;

const COMMANDS = new Map<string, () => Promise<(program: Command) => void>>([
  ['open', async () => (await import('./open.ts')).addOpenCommand],
  ['eval', async () => (await import('./eval.ts')).addEvalCommand],
  ['tagger', async () => (await import('./tagger.ts')).addTaggerCommands],
  ['bootstrap', async () => (await import('./tagger-lab.ts')).addBootstrapCommand],
  ['parser', async () => (await import('./parser.ts')).addParserCommands],
  ['vectors', async () => (await import('./vectors.ts')).addVectorCommands],
  ['study', async () => (await import('./study.ts')).addStudyCommands],
]);

// A reader such as `head` that has seen enough is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  throw error;
});

const program = new Command('arclens').description(description).version(version).exitOverride();
// Only the command that is named is loaded, so that each starts as soon as it can.
const named = COMMANDS.get(process.argv[2]);
for (const load of named ? [named] : COMMANDS.values()) (await load())(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else if (error instanceof InputError) {
    const hasOption = error instanceof Undecodable && process.argv[2] !== 'study';
    console.error(`error: ${error.message}${hasOption ? ' To do so, add --encoding [FILE=]NAME.' : ''}`);
    process.exitCode = BAD_INPUT;
  } else {
    throw error;
  }
}
