import type { Command } from 'commander';
import { counted } from '../base/errors.ts';
import { DEFAULT_VECTOR_SETTINGS, type VectorSettings, vectorSettingsSchema } from '../study/training-settings.ts';
import { readRawCorpus } from '../vectors/raw-corpus.ts';
import { trainSkipGram } from '../vectors/skip-gram.ts';
import { writeVectorText } from '../vectors/write-vectors.ts';
import { type EncodingOptions, encodingOption } from './encodings.ts';
import { writeWhole } from './files.ts';
import { openInput, requireOneStandardInput } from './inputs.ts';
import { withProgress } from './progress.ts';
import { addSettingOptions } from './setting-options.ts';
import { prepareVectorOutput } from './trained-output.ts';

async function train(
  paths: string[],
  { out, encoding, ...settings }: VectorSettings & EncodingOptions & { out: string },
): Promise<void> {
  requireOneStandardInput(paths);
  await prepareVectorOutput(out, paths);
  const corpus = await readRawCorpus(
    await Promise.all(paths.map((path) => openInput(path, { encoding }))),
    settings.minCount,
  );
  const start = performance.now();
  const vectors = await withProgress('Training vectors', (report) =>
    trainSkipGram(corpus, settings, (done) => report({ kind: 'progress', done })),
  );
  const speed = Math.round((1000 * settings.epochs * corpus.wordCount) / (performance.now() - start));
  await writeWhole(out, writeVectorText(vectors));
  const source = `${counted(corpus.wordCount, 'word')}, at ${speed.toLocaleString('en')} words/s`;
  console.error(`Wrote ${out}: ${counted(vectors.words.length, 'vector')} from ${source}.`);
}

export function addVectorCommands(program: Command): void {
  const command = program
    .command('vectors')
    .description('train word vectors')
    .command('train')
    .description('train skip-gram word vectors on raw text')
    .argument('<text...>', 'text, a sentence or paragraph to a line; - is standard input')
    .requiredOption('--out <file>', "the file to write, in word2vec's text format")
    .addOption(encodingOption())
    .addHelpText('after', '\nExample:\n  arclens vectors train news.txt.gz --out sv.vec')
    .action(train);
  addSettingOptions(command, vectorSettingsSchema, DEFAULT_VECTOR_SETTINGS);
}
