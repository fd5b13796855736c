import { type Command, Option } from 'commander';
import { encodingOption } from './encodings.ts';
import {
  addCondition,
  checkCombination,
  DEFAULT_EVAL_OPTIONS as DEFAULTS,
  DIMENSION_LIST,
  type EvalOptions,
  FORMATS,
  listOf,
  parseDimension,
  parseMetric,
  parsePoints,
} from './eval-options.ts';
import { wholeNumber } from './options.ts';

const EXAMPLES = `Examples:
  arclens eval gold.conllu stanza.conllu udpipe.conllu
  arclens eval gold.conllu stanza.conllu --train train.conllu --by upos,frequency
  arclens eval gold/ stanza/ udpipe/ --intervals --format latex
  arclens eval gold.conllu new.conllu --baseline old.conllu --max-drop 0.2
  arclens eval study.zip --by language
  arclens eval -v gold.conllu stanza.conllu
`;

async function runEval(gold: string, systems: string[], given: EvalOptions, command: Command): Promise<void> {
  const impliesUd = (given.verbose || given.counts) && command.getOptionValueSource('format') === 'default';
  const options: EvalOptions = impliesUd ? { ...given, format: 'ud' } : given;
  checkCombination(options);
  const { evaluate } = await import('./eval-run.ts');
  await evaluate(gold, systems, options);
}

export function addEvalCommand(program: Command): void {
  const dimensions = listOf((name) => (name === 'all' ? name : parseDimension(name)));
  program
    .command('eval')
    .description("score parsers' and taggers' outputs against gold, overall and by slice")
    .argument(
      '<GOLD>',
      'a file, or a folder or zip of treebanks; alone, a folder that also holds the outputs, or a study',
    )
    .argument('[SYSTEM...]', 'an output, or a folder or zip of outputs; - is standard input')
    .addHelpText('before', EXAMPLES)
    .option('--train <FILE>', 'training data for the frequency dimensions; a folder if GOLD is one')
    .option('--names <NAME,…>', 'what to call the systems, in order', listOf(String))
    .addOption(encodingOption())
    .addOption(new Option('--format <FORMAT>', "ud is the UD scorer's").choices(FORMATS).default(DEFAULTS.format))
    .option('--by <DIM,…>', `break down by ${DIMENSION_LIST}, or all`, dimensions)
    .option('--metric <METRIC,…>', 'for breakdowns (default: LAS,HDLAS) and the gate (LAS)', listOf(parseMetric))
    .option('--where <DIM=VALUE,…>', 'count only these gold words; != leaves them out', addCondition)
    .option('--search <QUERY>', 'count only the words found: "deprel=obl head.upos=VERB"')
    .optionsGroup('Uncertainty:')
    .option('--intervals', '95% intervals from a paired bootstrap; with --baseline, p-values too')
    .option('--resamples <N>', 'how many resamples', wholeNumber(100, 100_000), DEFAULTS.resamples)
    .option('--seed <N>', 'the seed of the resampling', wholeNumber(0, 2 ** 31 - 1), DEFAULTS.seed)
    .optionsGroup('Departures from the official definitions, each stated in the output:')
    .option('--subtypes', 'tell nmod:poss from nmod')
    .option('--ignore-punctuation', 'leave punctuation out')
    .option('--ignore-case', 'take the relation ROOT for root')
    .option('--matching-only', "where the text differs from gold's, score the sentences that match")
    .option('--five-best-epochs', "score a study's trained runs by the mean of their five best epochs")
    .addOption(new Option('--average <KIND>', 'over treebanks').choices(['macro', 'micro']).default(DEFAULTS.average))
    .optionsGroup('Regression gate (exit status 1 if it fails):')
    .option('--baseline <SYSTEM>', 'an output, or the name of one, to take differences from')
    .option('--max-drop <POINTS>', 'the tolerated drop overall', parsePoints)
    .option('--max-slice-drop <POINTS>', 'the tolerated drop in any category of --by', parsePoints)
    .option('--min-words <N>', 'smaller slices are not gated', wholeNumber(0, 2 ** 31 - 1), DEFAULTS.minWords)
    .optionsGroup('As in the UD scorer:')
    .option('-v, --verbose', 'precision, recall, F1 and aligned accuracy of every metric')
    .option('-c, --counts', 'the counts behind every metric')
    .option('--no-enhanced', 'leave out ELAS and EULAS')
    .option('--multiple-roots-okay', 'has no effect: such files are always scored')
    .action(runEval);
}
