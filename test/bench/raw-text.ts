import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runningText } from '../../scripts/running-text.ts';
import { buildLexicon } from '../../src/analysis/lexicon.ts';
import { readRawText } from '../../src/corpus/raw-text.ts';
import { startWasm } from '../../src/neural/backend.ts';
import { LoadedModel } from '../../src/pipeline/model.ts';
import { readModel } from '../../src/pipeline/model-file.ts';
import { LoadedTokeniser } from '../../src/pipeline/tokeniser/tokeniser.ts';
import { trainTokeniser } from '../../src/pipeline/tokeniser/train-tokeniser.ts';
import { f1 } from '../../src/scoring/metrics.ts';
import { scoreRun } from '../../src/scoring/score.ts';
import { sharedTreebank } from '../data.ts';

function scores(name, gold, system, metrics) {
  const { counts } = scoreRun(gold, system);
  return metrics.map((metric) => ({ name: `${name}: ${metric}`, value: f1(counts[metric]), unit: '%' }));
}

/** Test sets of CoNLL 2017 as running text: the shipped English model, and tokenisers for harder scripts. */
export async function benchRawText() {
  await startWasm();
  const path = join(import.meta.dirname, '../../public/models/en.model');
  const model = new LoadedModel(readModel(readFileSync(path), path));
  const english = await sharedTreebank('data/conll17/en/gold.conllu');
  const start = performance.now();
  const text = model.tokenise(runningText(english));
  const speed = (1000 * text.wordCount) / (performance.now() - start);
  const figures = [
    ...scores('English', english, await model.annotate(text), ['Tokens', 'Sentences', 'UPOS', 'LAS']),
    { name: 'English: tokenising', value: speed, unit: 'words/s' },
  ];
  for (const [code, name] of Object.entries({ zh: 'Chinese', he: 'Hebrew', ko: 'Korean' })) {
    const train = await sharedTreebank('data/treebanks', code, 'train.conllu');
    const gold = await sharedTreebank('data/conll17', code, 'gold.conllu');
    const tokeniser = new LoadedTokeniser(trainTokeniser(train), buildLexicon(train));
    const split = readRawText(runningText(gold), code, (passage) => tokeniser.split(passage));
    figures.push(...scores(name, gold, split, ['Tokens', 'Sentences', 'Words']));
  }
  return figures;
}
