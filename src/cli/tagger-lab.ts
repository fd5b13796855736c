// The commands of the tagger lab. Their work is loaded only when they run, so that tagging starts sooner.

import { type Command, Option } from 'commander';
import { RAW_FORMATS, type RawFormat } from '../corpus/read-raw.ts';
import {
  DEFAULT_LAB_SETTINGS,
  foldingSchema,
  type LabSettings,
  MAX_ORDER,
  type Orders,
  PROTOCOLS,
  type Protocol,
} from '../study/tagger-settings.ts';
import { type EncodingOptions, encodingOption } from './encodings.ts';
import { another, wholeNumber } from './options.ts';
import { addSettingOptions } from './setting-options.ts';
import { ABBREVIATIONS_HELP, addLearningOptions, addSearchOptions, MAP_HELP, TAGGED_FILES } from './tagger-options.ts';

const FORMATS = ['table', 'json', 'csv', 'latex', 'markdown'] as const;
export type ReportFormat = (typeof FORMATS)[number];

interface ExperimentOptions extends LabSettings, Orders, EncodingOptions {
  format: ReportFormat;
  jobs?: number;
}

export interface EvaluateOptions extends ExperimentOptions {
  map?: string[];
  out?: string;
}

export interface BootstrapOptions extends ExperimentOptions {
  raw: string[];
  out: string;
  rawFormat: RawFormat;
  abbreviations?: string;
  map?: string;
  protocol: Protocol | 'both';
  testedFolds: number;
  grid?: boolean;
  bootstrapTagOrder?: number;
  bootstrapEmissionOrder?: number;
}

const formatOption = (): Option =>
  new Option('--format <name>', 'how to print the tables').choices(FORMATS).default('table');

function addExperimentOptions(command: Command): void {
  command
    .argument('<source...>', `${TAGGED_FILES}; each file is a genre, unless its comments name them`)
    .addOption(encodingOption())
    .addOption(formatOption())
    .option('--jobs <n>', 'how many processes to run at once (default: one for each core)', wholeNumber(1, 1024));
  addSettingOptions(command, foldingSchema, DEFAULT_LAB_SETTINGS);
  addLearningOptions(command.optionsGroup('The tagger:'));
  addSearchOptions(command);
}

export function addLabCommands(tagger: Command): void {
  const evaluate = tagger
    .command('evaluate')
    .description('cross-validate the tagger: overall, known and unknown words, by genre')
    .option('--map <file>', `${MAP_HELP}; each one given is compared with the tagset as it is`, another)
    .option('--out <folder>', 'keep the counts, and the tags as CoNLL-U for "eval" and "open"')
    .addHelpText('after', '\nExample:\n  arclens tagger evaluate brown/*.tt --map auxiliaries.tsv')
    .action(async (paths, options) => (await import('./tagger-experiments.ts')).evaluate(paths, options));
  addExperimentOptions(evaluate);
  tagger
    .command('report')
    .description('print the tables of an experiment again')
    .argument('[result]', 'its result.json (default: the built-in grid on Brown)')
    .addOption(formatOption())
    .addOption(encodingOption())
    .action(async (path, options) => (await import('./tagger-report.ts')).report(path, options));
}

const EXAMPLES = `
Examples:
  arclens bootstrap brown/*.tt --raw novels.txt --out lab -t 4 -e 4
  arclens bootstrap brown/*.tt --raw novels.txt --out grid --grid --protocol both`;

export function addBootstrapCommand(program: Command): void {
  const order = wholeNumber(1, MAX_ORDER);
  const orders = ['tagOrder', 'emissionOrder', 'bootstrapTagOrder', 'bootstrapEmissionOrder'];
  const command = program
    .command('bootstrap')
    .description('tag raw text with a tagger, train new taggers on it, and test them (Forsbom 2009)')
    .requiredOption('--raw <text...>', 'the raw text, tokenised or not')
    .requiredOption('--out <folder>', 'for the counts, the final model and the runs; a stopped command goes on from it')
    .addOption(
      new Option('--raw-format <name>', 'running text, or tokenised with a sentence or a token a line')
        .choices(RAW_FORMATS)
        .default('auto'),
    )
    .option('--abbreviations <file>', ABBREVIATIONS_HELP)
    .option('--map <file>', MAP_HELP)
    .addOption(
      new Option(
        '--protocol <name>',
        "keep the test fold out of every step, or test on the first tagger's own corpus, which is optimistic",
      )
        .choices([...PROTOCOLS, 'both'])
        .default('held-out'),
    )
    .option('--tested-folds <n>', 'how many folds to hold out in turn; each repeats every step', wholeNumber(1, 100), 1)
    .option('--bootstrap-tag-order <n>', 'for the tagged raw text (default: --tag-order)', order)
    .option('--bootstrap-emission-order <n>', 'for the tagged raw text (default: --emission-order)', order)
    .addOption(new Option('--grid', 'try all 256 settings of the four orders').conflicts(orders))
    .addHelpText('after', EXAMPLES)
    .action(async (paths, options) => (await import('./tagger-experiments.ts')).runBootstrap(paths, options));
  addExperimentOptions(command);
}
