import { type Command, InvalidArgumentError, Option } from 'commander';
import { SHIPPED_MODELS } from '../study/shipped-models.ts';
import { FEATURES, type Feature } from '../study/systems.ts';
import { PRESETS, RECIPES, recipeSchema, sizesSchema } from '../study/training-settings.ts';
import { encodingOption } from './encodings.ts';
import { wholeNumber } from './options.ts';
import { addSettingOptions } from './setting-options.ts';

const CODES = SHIPPED_MODELS.map(({ code }) => code).join(', ');

function features(list: string): Feature[] {
  const names = list.toLowerCase().split(/\s*,\s*/);
  if (list.toLowerCase() === 'none') return [];
  if (names.every((name) => FEATURES.some((feature) => feature === name))) {
    return FEATURES.filter((feature) => names.includes(feature));
  }
  throw new InvalidArgumentError(`Give none, or any of ${FEATURES.join(', ')} with commas between.`);
}

/** The commands' code, and tfjs with it, loads only when one of them runs. */
export function addParserCommands(program: Command): void {
  const parser = program.command('parser').description('train a dependency parser, or parse with one');
  const train = parser
    .command('train')
    .description('train a BiLSTM transition parser, and keep its best epoch')
    .argument('<train>', 'the training set, in CoNLL-U')
    .requiredOption('--dev <file>', 'the set that is parsed after each epoch')
    .requiredOption('--out <model>', 'the model file to write')
    .option(
      '--features <list>',
      'none, or any of ext,char,pos (default: char, and what --vectors or --tags needs)',
      features,
    )
    .option('--vectors <file>', 'pre-trained word vectors, for ext')
    .addOption(
      new Option('--tags <source>', 'where the tags for pos come from (default: hmm)').choices([
        'hmm',
        'neural',
        'gold',
      ]),
    )
    .addOption(
      new Option('--tags-file <file>', 'the dev set with the tags of another tagger, for pos').conflicts('tags'),
    )
    .addOption(encodingOption())
    .option('--predictions <file>', "also write the best epoch's parse of the dev set")
    .addOption(new Option('--recipe <name>', 'how to train').choices(Object.keys(RECIPES)).default('fast'))
    .addOption(new Option('--preset <name>', "the network's sizes").choices(Object.keys(PRESETS)).default('paper'))
    .option('--epochs <n>', 'passes over the training set (default: 15; 30 for --recipe paper)', wholeNumber(1, 1000))
    .option('--seed <n,…>', 'with several, each is trained and the best is kept (default: 1)', (list) => [
      ...new Set(list.split(',').map(wholeNumber(0, 2 ** 31 - 1))),
    ])
    .addHelpText(
      'after',
      '\nExample:\n  arclens parser train train.conllu --dev dev.conllu --out ko.model --features char --epochs 5',
    )
    .action(async (path, options) => (await import('./parser-train.ts')).train(path, options));
  addSettingOptions(train.optionsGroup("Sizes (default: the preset's):"), sizesSchema);
  addSettingOptions(train.optionsGroup("Training (default: the recipe's):"), recipeSchema);
  parser
    .command('parse')
    .description('parse a file, and print it as CoNLL-U')
    .argument('<model>', `${CODES} for a shipped model, or a file from "parser train" or from the dashboard`)
    .argument('<input>', 'raw text, tokenised text or CoNLL-U, told from its content; - is standard input')
    .option('--text', 'the input is raw text')
    .addOption(new Option('--tokenised', 'the input has a sentence to a line, or a word to a line').conflicts('text'))
    .addOption(
      new Option('--keep-tags', "parse with the input's own UPOS column, not the model's tagger").conflicts('text'),
    )
    .addOption(encodingOption())
    .option('--least-confident-first', 'order the sentences by the mean confidence of their words')
    .option('--confidence', 'give that mean in a comment on each sentence')
    .option('--jobs <n>', 'most threads to use (default: one per core)', wholeNumber(1, 1024))
    .addHelpText(
      'after',
      '\nExamples:\n  arclens parser parse en story.txt\n  arclens parser parse ko.model test.conllu > parsed.conllu',
    )
    .action(async (model, path, options) => (await import('./parser-parse.ts')).parse(model, path, options));
}
