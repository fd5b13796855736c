import { mean } from '../analysis/average.ts';
import { overlapNotice } from '../analysis/overlap.ts';
import { InputError } from '../base/errors.ts';
import { readConlluOrTagged } from '../corpus/read-conllu-or-tagged.ts';
import { writeConllu } from '../corpus/write-conllu.ts';
import { startWasm } from '../neural/backend.ts';
import { writeModel } from '../pipeline/model-file.ts';
import { prepareTags } from '../pipeline/tags.ts';
import { requireTrainable, type TrainingData, trainParser } from '../pipeline/train-parser.ts';
import { fileNotices } from '../scoring/notices.ts';
import { bestEpochs, meanOfBestEpochs } from '../study/best-epochs.ts';
import { FEATURES, type Feature } from '../study/systems.ts';
import { resolveSettings, type TagSource, type TrainingChoices } from '../study/training-settings.ts';
import { readVectors } from '../vectors/read-vectors.ts';
import { type EncodingOptions, ownEncodingOf } from './encodings.ts';
import { prepareOutput, writeWhole } from './files.ts';
import { openInput, readTreebank, requireOneStandardInput } from './inputs.ts';
import { printNotices } from './print.ts';
import { withProgress } from './progress.ts';
import { prepareModelOutput } from './trained-output.ts';

interface Options extends Omit<TrainingChoices, 'seed'>, EncodingOptions {
  dev: string;
  out: string;
  vectors?: string;
  tags?: TagSource;
  tagsFile?: string;
  predictions?: string;
  seed?: number[];
}

function chooseFeatures({ features, vectors, tags, tagsFile }: Options): Feature[] {
  const needed = { ext: vectors !== undefined, char: true, pos: (tags ?? tagsFile) !== undefined };
  if (!features) return FEATURES.filter((feature) => needed[feature]);
  if (features.includes('ext') && !needed.ext) {
    throw new InputError('the feature ext needs --vectors FILE. “arclens vectors train” makes one from raw text.');
  }
  if (needed.ext && !features.includes('ext')) throw new InputError('--vectors needs ext among the --features');
  if (needed.pos && !features.includes('pos'))
    throw new InputError('--tags and --tags-file need pos among the --features');
  return features;
}

async function readData(path: string, options: Options, features: Feature[]): Promise<TrainingData> {
  const train = await readTreebank(path, options);
  const dev = await readTreebank(options.dev, options);
  requireTrainable(train, dev);
  printNotices([overlapNotice([train], dev) ?? [], fileNotices(dev)].flat());
  const data: TrainingData = { train, dev };
  if (options.vectors !== undefined) {
    // Published vectors are UTF-8 whatever the treebank is, and misread they would only cover fewer words.
    const input = { ...(await openInput(options.vectors)), encoding: ownEncodingOf(options.vectors, options) };
    const { vectors, notices } = await readVectors(input, data);
    printNotices(notices);
    data.vectors = vectors;
  }
  if (features.includes('pos')) {
    const tagged =
      options.tagsFile === undefined
        ? undefined
        : (await readConlluOrTagged(await openInput(options.tagsFile, options))).treebank;
    const source = tagged ? 'file' : (options.tags ?? 'hmm');
    data.tagging = await withProgress('Training the tagger', (report) =>
      prepareTags({ train, dev, tagged }, source, 'wasm', report),
    );
  }
  return data;
}

export async function train(path: string, options: Options): Promise<void> {
  const { out, predictions, seed: seeds = [1] } = options;
  const features = chooseFeatures(options);
  const inputs = [path, options.dev, options.vectors, options.tagsFile];
  requireOneStandardInput(inputs);
  await prepareModelOutput(out, inputs);
  if (predictions !== undefined) await prepareOutput(predictions, [...inputs, out]);
  await startWasm();
  const data = await readData(path, options, features);
  const caveat = options.tags === 'gold' ? ', with gold tags' : '';
  const means: number[] = [];
  let highest = Number.NEGATIVE_INFINITY;
  for (const seed of seeds) {
    const settings = resolveSettings({ ...options, features, seed });
    const trained = await withProgress('Training', (report) => trainParser(data, settings, 'wasm', report));
    const best = bestEpochs(trained.history);
    const ofBest = meanOfBestEpochs(trained.history);
    means.push(ofBest);
    if (best[0].las > highest) {
      highest = best[0].las;
      await writeWhole(out, [writeModel(trained.model)]);
      if (predictions !== undefined) await writeWhole(predictions, writeConllu(trained.predictions[0].treebank));
    }
    const summary = `best dev LAS ${best[0].las.toFixed(2)} at epoch ${best[0].epoch}`;
    console.log(`seed ${seed}: ${summary}; mean of the ${best.length} best epochs ${ofBest.toFixed(2)}${caveat}`);
  }
  if (seeds.length > 1) console.log(`mean over ${seeds.length} seeds: ${mean(means).toFixed(2)}${caveat}`);
  console.error(`Wrote ${out}.`);
}
