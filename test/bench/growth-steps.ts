// Run by growth.ts as `growth-steps.ts SHAPE FOLDER`. Prints what each step took.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LiveSource } from '../../src/analysis/live-source.ts';
import { layOutArcs } from '../../src/analysis/trees/arc-layout.ts';
import { layOutTopDown } from '../../src/analysis/trees/top-down-layout.ts';
import { readTreebank } from '../../src/cli/inputs.ts';
import { readRawText } from '../../src/corpus/raw-text.ts';
import { splitSentences, tokenise } from '../../src/corpus/tokenise.ts';
import { tagWords, trainTagger } from '../../src/hmm/tagger.ts';
import { startWasm } from '../../src/neural/backend.ts';
import { annotateSentences } from '../../src/pipeline/annotate.ts';
import { LoadedModel } from '../../src/pipeline/model.ts';
import { readModel } from '../../src/pipeline/model-file.ts';
import { align } from '../../src/scoring/align.ts';
import { DEFAULT_TAGGER_SETTINGS } from '../../src/study/tagger-settings.ts';
import { measure } from '../analysis/trees/examples.ts';
import { sharedTreebank } from '../data.ts';
import { SHAPES } from './growth-inputs.ts';

const [shape, folder] = process.argv.slice(2);
const { steps } = SHAPES[shape];

async function englishModel() {
  await startWasm();
  const model = new LoadedModel(
    readModel(readFileSync(new URL('../../public/models/en.model', import.meta.url)), 'en'),
  );
  await annotateSentences(model, model.tokenise('The first sentence takes longer.'), {});
  return model;
}

const model = steps.some((step) => /model|parsing/.test(step)) ? await englishModel() : undefined;
const tagger = trainTagger(await sharedTreebank('data/treebanks/en/dev.conllu'), DEFAULT_TAGGER_SETTINGS);
const metric = 'HDLAS';
let gold: Awaited<ReturnType<typeof readTreebank>>;
let system: typeof gold;
let source: LiveSource;

/** All the words on one line. */
const text = () => Array.from(gold.form.ids, (id) => gold.form.values[id]).join(' ');

const STEPS = {
  async reading() {
    gold = await readTreebank(join(folder, 'gold'), {});
    system = await readTreebank(join(folder, 'system'), {});
  },
  alignment() {
    source = new LiveSource([{ name: 'en', gold, runs: [{ system: 'a', seed: 1, alignment: align(gold, system) }] }]);
  },
  scoring: () => source.metricTable({}),
  async dimensions() {
    for (const dimension of (await source.contents()).dimensions) await source.breakdown({ metric, dimension });
  },
  search() {
    const filters = [{ kind: 'search', query: 'form=*e* head.head.upos=VERB pred.deprel!=nmod' } as const];
    return source.sentences({ metric, filters, sort: 'errors' });
  },
  tagging: () => tagWords(tagger, gold),
  async 'tree layout'() {
    const trees = await source.trees({ treebank: 'en', sentence: 0 });
    for (const layOut of [layOutArcs, layOutTopDown]) layOut(trees, measure);
  },
  'tokenising by rule': () => readRawText(text(), 'text', (passage) => splitSentences(tokenise(passage))),
  'tokenising by a model': () => model.tokenise(text()),
  parsing: () => annotateSentences(model, gold, {}),
  'parsing with confidence': () => annotateSentences(model, gold, { confidence: true }),
};

const atStart = process.memoryUsage.rss();
const figures = [];
for (const step of steps) {
  const before = process.cpuUsage();
  await STEPS[step]();
  figures.push([step, process.cpuUsage(before).user / 1e6, 's']);
}
figures.push(['memory at the start', atStart / 1e6, 'MB']);
figures.push(['peak memory', (1024 * process.resourceUsage().maxRSS) / 1e6, 'MB']);
console.log(JSON.stringify(figures));
