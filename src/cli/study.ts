import { type Command, Option } from 'commander';
import { another, wholeNumber } from './options.ts';

const EXAMPLES = `Examples:
  arclens study run study.json --out results
  arclens study run study.json --out results --slurm -- --partition=cpu --time=4:00:00 --mem=4G
  arclens results                                  the dashboard, on what has finished

The smallest study file, with paths relative to it:
  { "treebanks": [{ "name": "ko", "train": "ko/train.conllu", "dev": "ko/dev.conllu" }],
    "systems": ["BASELINE", "+CHAR"], "seeds": [1], "epochs": 2 }
`;

export interface StudyOptions {
  out: string;
  jobs?: number;
  report?: string;
  treebank?: string[];
  system?: string[];
  slurm?: boolean;
  collect?: boolean;
}

export function addStudyCommands(program: Command): void {
  const study = program.command('study').description('train treebanks × systems × seeds, here or on a Slurm cluster');
  study
    .command('run')
    .description('train the runs of a study file that are missing, or whose data or settings have changed')
    .argument('<STUDY.json>', 'the study file')
    .argument('[SBATCH_OPTION...]', 'after --, passed on to sbatch')
    .requiredOption('--out <FOLDER>', "the study's folder, which `open` and `eval` take")
    .option('--jobs <N>', 'how many jobs at once (default: one for each core)', wholeNumber(1, 1024))
    .option('--report <FILE>', 'add the counts of each run to this report, and skip the runs that it has')
    .option('--treebank <NAME>', 'train only on this treebank; may be given again', another)
    .option('--system <NAME>', 'train only this system; may be given again', another)
    .addOption(new Option('--slurm', 'submit the jobs to Slurm, and return at once').conflicts('jobs'))
    .addOption(new Option('--collect', 'train nothing; only gather what has finished').conflicts(['jobs', 'slurm']))
    .addHelpText('before', EXAMPLES)
    .action(async (file, passed, options) => (await import('./study-run.ts')).runStudy(file, passed, options));
  study
    .command('schema')
    .description('print the JSON Schema of the study file')
    .action(async () => void process.stdout.write((await import('../study/study-file/schema.ts')).jsonSchemaText()));
  study
    .command('task', { hidden: true })
    .argument('<FOLDER>')
    .argument('<ARRAY>')
    .action(async (folder, array) => (await import('./slurm-task.ts')).runTask(folder, array));
}
