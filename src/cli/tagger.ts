import { type Command, Option } from 'commander';
import { counted, InputError } from '../base/errors.ts';
import { readConlluOrTagged, type TaggerInput } from '../corpus/read-conllu-or-tagged.ts';
import { isGiven, type Treebank } from '../corpus/treebank.ts';
import { writeConllu } from '../corpus/write-conllu.ts';
import { writeTagged } from '../corpus/write-tagged.ts';
import { readTagger, writeTagger } from '../hmm/model-file.ts';
import { DEFAULT_TAGGER_SETTINGS, MAX_ORDER, TAG_COLUMNS, type TaggerSettings } from '../hmm/settings.ts';
import { tagWords, trainTagger } from '../hmm/tagger.ts';
import {
  openInput,
  prepareOutput,
  print,
  printNotices,
  readBytes,
  requireOneStandardInput,
  writeWhole,
} from './files.ts';
import { wholeNumber } from './options.ts';

async function readText(path: string): Promise<TaggerInput> {
  const input = await readConlluOrTagged(await openInput(path));
  printNotices(input.treebank.notices);
  return input;
}

async function readTraining(path: string, column: TaggerSettings['column']): Promise<Treebank> {
  const { format, treebank } = await readText(path);
  const { file, wordCount } = treebank;
  if (wordCount === 0) throw new InputError('this file has no words', { file });
  if (format === 'tagged' && !isGiven(treebank[column])) {
    throw new InputError('no word has a tag. Give CoNLL-U, or a form, a tab and a tag on each line.', { file });
  }
  const { ids, values } = treebank[column];
  const untagged = values.includes('_') && isGiven(treebank[column]) ? ids.indexOf(values.indexOf('_')) : -1;
  if (untagged >= 0) {
    printNotices([
      { file, line: treebank.line[untagged], message: 'words without a tag, from this one on, are left out' },
    ]);
  }
  return treebank;
}

async function train(paths: string[], { out, ...settings }: TaggerSettings & { out: string }): Promise<void> {
  requireOneStandardInput(paths);
  await prepareOutput(out, paths);
  const corpus: Treebank[] = [];
  for (const path of paths) corpus.push(await readTraining(path, settings.column));
  const tagger = trainTagger(corpus, settings);
  await writeWhole(out, [writeTagger(tagger)]);
  const words = corpus.reduce((sum, part) => sum + part.wordCount, 0);
  const learned = `${counted(tagger.forms.size, 'form')} and ${counted(tagger.tags.size - 1, 'tag')}`;
  console.error(`Wrote ${out}: ${learned}, from ${counted(words, 'word')}.`);
}

async function tag(model: string, path: string): Promise<void> {
  requireOneStandardInput([model, path]);
  const tagger = readTagger(await readBytes(model), model);
  const { format, treebank } = await readText(path);
  const tags = tagWords(tagger, treebank);
  await print(
    format === 'conllu' ? writeConllu({ ...treebank, [tagger.settings.column]: tags }) : writeTagged(treebank, tags),
  );
}

export function addTaggerCommands(program: Command): void {
  const { tagOrder, emissionOrder, column } = DEFAULT_TAGGER_SETTINGS;
  const order = wholeNumber(1, MAX_ORDER);
  const tagger = program.command('tagger').description('train an HMM part-of-speech tagger, or tag with one');
  tagger
    .command('train')
    .description('train a tagger')
    .argument('<train...>', 'CoNLL-U, or form TAB tag on each line; - is standard input')
    .requiredOption('--out <model>', 'the model file to write')
    .option('--tag-order <n>', 'how many earlier tags a tag depends on, 1 to 4', order, tagOrder)
    .option('--emission-order <n>', 'how many tags a word depends on, its own included, 1 to 4', order, emissionOrder)
    .addOption(
      new Option('--column <name>', 'the CoNLL-U column to learn and fill').choices(TAG_COLUMNS).default(column),
    )
    .addHelpText('after', '\nExample:\n  arclens tagger train train.conllu --out en.tagger')
    .action(train);
  tagger
    .command('tag')
    .description('tag a file, and print it in the format that it came in')
    .argument('<model>', 'a model from "tagger train"')
    .argument('<input>', 'CoNLL-U, or one token a line with a blank line after each sentence; - is standard input')
    .addHelpText('after', "\nExample:\n  printf 'Time\\nflies\\n' | arclens tagger tag en.tagger -")
    .action(tag);
}
