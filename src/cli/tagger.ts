import { once } from 'node:events';
import type { Command } from 'commander';
import { counted, InputError } from '../base/errors.ts';
import { Decoder } from '../hmm/decoder.ts';
import { readTagger, writeTagger } from '../hmm/model-file.ts';
import { readMorphTable } from '../hmm/morph-table.ts';
import { type Output, tagText, tagTokens } from '../hmm/tagging-files.ts';
import { trainOnFiles } from '../hmm/training-files.ts';
import { type SearchSettings, type TaggerSettings, taggerSettingsSchema } from '../study/tagger-settings.ts';
import { type EncodingOptions, encodingOption } from './encodings.ts';
import { writeWhole } from './files.ts';
import { openInput, requireOneStandardInput } from './inputs.ts';
import { readModelBytes } from './model-bytes.ts';
import { printNotices } from './print.ts';
import { addLabCommands } from './tagger-lab.ts';
import {
  ABBREVIATIONS_HELP,
  addLearningOptions,
  addSearchOptions,
  MAP_HELP,
  readListed,
  readRules,
  TAGGED_FILES,
} from './tagger-options.ts';
import { prepareModelOutput } from './trained-output.ts';

interface TagOptions extends SearchSettings, EncodingOptions {
  morphtable?: string;
  tokenTypes?: boolean;
  text?: boolean;
  abbreviations?: string;
}

async function train(
  paths: string[],
  options: TaggerSettings & EncodingOptions & { out: string; map?: string },
): Promise<void> {
  const { out, map } = options;
  requireOneStandardInput([...paths, map]);
  await prepareModelOutput(out, [...paths, map]);
  const inputs = await Promise.all(paths.map((path) => openInput(path, options)));
  const { tagger, words } = await trainOnFiles(
    inputs,
    taggerSettingsSchema.parse(options),
    await readRules(map, options),
    printNotices,
  );
  await writeWhole(out, [writeTagger(tagger)]);
  const learned = `${counted(tagger.forms.size, 'form')} and ${counted(tagger.tags.size - 1, 'tag')}`;
  console.error(`Wrote ${out}: ${learned}, from ${counted(words, 'word')}.`);
}

async function tag(model: string, path: string, options: TagOptions): Promise<void> {
  const { morphtable, tokenTypes, text, abbreviations } = options;
  requireOneStandardInput([model, path, morphtable, abbreviations]);
  if (abbreviations !== undefined && !text) throw new InputError('--abbreviations is for running text: add --text');
  const input = await openInput(path, options);
  const tagger = readTagger(await readModelBytes(await openInput(model)), model);
  const table =
    morphtable === undefined
      ? undefined
      : await readMorphTable(await openInput(morphtable, options), tagger, printNotices);
  const decoder = new Decoder(tagger, options, table);
  const output: Output = {
    tokenTypes,
    write: (piece) => process.stdout.write(piece) || once(process.stdout, 'drain'),
    onNotices: printNotices,
  };
  if (text) await tagText(decoder, input, 'text', await readListed(abbreviations, options), output);
  else await tagTokens(decoder, input, output);
}

export function addTaggerCommands(program: Command): void {
  const tagger = program.command('tagger').description('train, use or evaluate an HMM part-of-speech tagger');
  const training = tagger
    .command('train')
    .description('train a tagger')
    .argument('<train...>', `${TAGGED_FILES}; - is standard input`)
    .requiredOption('--out <model>', 'the model file to write')
    .option('--map <file>', `${MAP_HELP}; tagging reverts it where it can`)
    .addOption(encodingOption())
    .addHelpText('after', '\nExample:\n  arclens tagger train train.conllu --out en.tagger')
    .action(train);
  addLearningOptions(training);
  const tagging = tagger
    .command('tag')
    .description('tag a file, and print it in the format that it came in')
    .argument('<model>', 'a model from "tagger train"')
    .argument('[input]', 'CoNLL-U, or one token a line with a blank line after each sentence; - is standard input', '-')
    .option('--text', 'the input is running text: tokenise it, and print CoNLL-U')
    .addOption(encodingOption())
    .option('--abbreviations <file>', ABBREVIATIONS_HELP)
    .option('-m, --morphtable <file>', 'the tags that unknown words may take: a form and its tags on each line')
    .option('-t, --token-types', 'mark each word as seen (S), seen in lower case (*L) or unknown (*)')
    .addHelpText('after', "\nExample:\n  printf 'Time\\nflies\\n' | arclens tagger tag en.tagger")
    .action(tag);
  addSearchOptions(tagging);
  addLabCommands(tagger);
}
