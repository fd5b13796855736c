#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { InputError } from '../base/errors.ts';
import { addEvalCommand } from './eval.ts';
import { addOpenCommand } from './open.ts';
import { addParserCommands } from './parser.ts';
import { addTaggerCommands } from './tagger.ts';

const BAD_INPUT = 2;

// A reader such as `head` that has seen enough is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  throw error;
});

const program = new Command('arclens').description(description).version(version).exitOverride();
addOpenCommand(program);
addEvalCommand(program);
addTaggerCommands(program);
addParserCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else if (error instanceof InputError) {
    console.error(`error: ${error.message}`);
    process.exitCode = BAD_INPUT;
  } else {
    throw error;
  }
}
