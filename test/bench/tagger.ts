// The tagger's targets, beside HunPos where that is on PATH. Both get the same files, and one core.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formCounter } from '../../src/corpus/abbreviations.ts';
import { RawReader } from '../../src/corpus/read-raw.ts';
import type { Text } from '../../src/corpus/text.ts';
import { countValues, type Treebank } from '../../src/corpus/treebank.ts';
import { writeTagged } from '../../src/corpus/write-tagged.ts';
import { BIN, inScratch } from '../command.ts';
import { fileAt, sharedPath } from '../data.ts';
import { brownFiles, HUNPOS_ROWS, split, tagsOf } from '../hmm/corpora.ts';
import { isOnPath, type Measured, measure } from './measure.ts';

const RAW = ['en-eltec-novels.txt.gz', 'en-sotu.txt.gz'].map((name) => sharedPath('data/raw', name));

const orders = (order: number) => ['-t', `${order}`, '-e', `${order}`];
/** Commands that read standard input. */
const OURS = {
  train: (model: string, order: number) => [
    process.execPath,
    BIN,
    'tagger',
    'train',
    '-',
    '--out',
    model,
    ...orders(order),
  ],
  tag: (model: string) => [process.execPath, BIN, 'tagger', 'tag', model],
};
const HUNPOS: typeof OURS = {
  train: (model, order) => ['hunpos-train', ...orders(order), model],
  tag: (model) => ['hunpos-tag', model],
};
const findPeer = () => (isOnPath('hunpos-tag') ? HUNPOS : undefined);

function tokenLines({ form, sentenceStart, sentenceCount }: Text) {
  const forms = tagsOf(form);
  const sentence = (_: unknown, at: number) =>
    `${forms.slice(sentenceStart[at], sentenceStart[at + 1]).join('\n')}\n\n`;
  return Array.from({ length: sentenceCount }, sentence).join('');
}

async function tokeniseRaw({ form }: Treebank) {
  const reader = new RawReader(formCounter(form.values, countValues(form), []));
  for (const path of RAW) await reader.add(fileAt(path), 'text');
  return tokenLines(reader.finish());
}

function rows(name: string, target: string, ours: Measured, peer?: Measured) {
  return [
    { name: `tagger: ${name}: time (target: ${target})`, value: ours.seconds, unit: 's', peer: peer?.seconds },
    { name: `tagger: ${name}: peak memory`, value: ours.megabytes, unit: 'MB', peer: peer?.megabytes },
  ];
}

/** Nine tenths of Brown, and 8M tokens of novels and speeches. HunPos takes about seven minutes. */
export const benchTagger = () =>
  inScratch(async (folder) => {
    const peer = findPeer();
    const at = (name: string) => join(folder, name);
    const run = (command: string[], input: string, output?: string) =>
      measure(command, { input: at(input), output: output && at(output), oneCore: true });
    const [train, test] = await split('Brown');
    writeFileSync(at('brown'), writeTagged(train, train.upos));
    writeFileSync(at('test'), tokenLines(test));
    writeFileSync(at('raw'), await tokeniseRaw(train));

    const [tagging, peerTagging] = [OURS, peer].map((tool) => {
      if (tool) run(tool.train(at('model'), 2), 'brown');
      return tool && run(tool.tag(at('model')), 'raw', 'tagged');
    });
    const [training, peerTraining] = [OURS, peer].map((tool) => tool && run(tool.train(at('model'), 2), 'tagged'));
    // HunPos is spared the tokenising, the control, the final model and the scoring.
    const peerSteps = peer && [
      run(peer.train(at('model'), 4), 'brown'),
      run(peer.tag(at('model')), 'raw', 'tagged'),
      run(peer.train(at('model'), 4), 'tagged'),
      run(peer.tag(at('model')), 'test'),
    ];
    const peerExperiment = peerSteps?.reduce((all, step) => ({
      seconds: all.seconds + step.seconds,
      megabytes: Math.max(all.megabytes, step.megabytes),
    }));
    const wideTraining = run(OURS.train(at('model'), 4), 'tagged');
    const bootstrap = [BIN, 'bootstrap', ...brownFiles(), '--raw', ...RAW, '--out', at('lab'), ...orders(4)];
    const experiment = measure([process.execPath, ...bootstrap], { oneCore: true });
    return [
      ...rows('tag 8M tokens, Brown model, orders 2.2', '4× faster', tagging, peerTagging),
      ...rows('train on those 8M, orders 2.2', '4× faster', training, peerTraining),
      ...rows('train on those 8M, orders 4.4', '5× faster, in 1 GB', wideTraining, peerSteps?.[2]),
      ...rows('a whole 4.4.4.4 experiment', '4× faster, in 1 GB', experiment, peerExperiment),
    ];
  });

/** The target: never lower than HunPos, and 0.3 points higher on average. */
export const benchTaggerAccuracy = () =>
  inScratch(async (folder) => {
    const model = join(folder, 'model');
    const run = ([program, ...args]: string[], input: string | Uint8Array) =>
      execFileSync(program, args, { input, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 28 });
    const found = [];
    for (const [name, column] of HUNPOS_ROWS) {
      const [train, test] = await split(name);
      const gold = tagsOf(test[column]);
      const uncommented = writeTagged({ ...train, comments: train.comments.map(() => '') }, train[column]);
      for (const order of [2, 4]) {
        const [value, peer] = [OURS, findPeer()].map((tool) => {
          if (!tool) return undefined;
          run(tool.train(model, order), uncommented);
          const lines = run(tool.tag(model), tokenLines(test)).split('\n').filter(Boolean);
          return (100 * lines.filter((line, word) => line.split('\t')[1] === gold[word]).length) / gold.length;
        });
        const data = name === 'Brown' ? name : `${name} ${column.toUpperCase()}`;
        found.push({ name: `tagger: accuracy, ${data}, orders ${order}.${order}`, value, unit: '%', peer });
      }
    }
    const mean = (side: 'value' | 'peer') => found.reduce((sum, row) => sum + row[side], 0) / found.length || undefined;
    return [...found, { name: 'tagger: accuracy, mean', value: mean('value'), unit: '%', peer: mean('peer') }];
  });
