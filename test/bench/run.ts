// npm run bench [-- PART…]. Times the built product, beside the peers that are on PATH. See docs/benchmarks.md.

import { cpus } from 'node:os';
import { hasShared } from '../data.ts';
import { benchAnalysis } from './analysis.ts';
import { benchCommands } from './commands.ts';
import { benchEval } from './eval.ts';
import { benchGrowth } from './growth.ts';
import { benchFirstScreen, benchPage } from './page.ts';
import { benchPageTagger } from './page-tagger.ts';
import { benchPageTraining } from './page-training.ts';
import { benchPageVectors } from './page-vectors.ts';
import { benchConfidence, benchParseView, benchSmallPreset } from './parse-view.ts';
import { benchLanguages, benchParser, benchThreads, benchVectors } from './parser.ts';
import { benchRawText } from './raw-text.ts';
import { benchTagger, benchTaggerAccuracy } from './tagger.ts';
import { benchViews } from './views.ts';

const PARTS = {
  'commands-small': () => benchCommands('small'),
  'commands-large': () => benchCommands('large'),
  'views-small': () => benchViews('small'),
  'views-large': () => benchViews('large'),
  eval: benchEval,
  analysis: benchAnalysis,
  growth: benchGrowth,
  'first-screen': benchFirstScreen,
  page: benchPage,
  tagger: benchTagger,
  'tagger-accuracy': benchTaggerAccuracy,
  parser: benchParser,
  languages: benchLanguages,
  vectors: benchVectors,
  threads: benchThreads,
  'raw-text': benchRawText,
  'page-vectors': benchPageVectors,
  'page-tagger': benchPageTagger,
  'page-training': benchPageTraining,
  'small-preset': benchSmallPreset,
  'parse-view': benchParseView,
  confidence: benchConfidence,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!hasShared) throw new Error('The benchmarks need real data. Set ARCLENS_SHARED to its folder.');
if (!names.every((name) => Object.hasOwn(PARTS, name)))
  throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);

const shown = (value, unit) =>
  (unit === '%' ? value?.toFixed(2) : value?.toLocaleString('en', { maximumSignificantDigits: 3 })) ?? '';
console.log(`${cpus()[0].model}, Node ${process.version}\n`);
console.log('| | arclens | peer | unit |\n| --- | ---: | ---: | --- |');
for (const part of names) {
  for (const { name, value, peer, unit } of await PARTS[part]()) {
    console.log(`| ${name} | ${shown(value, unit)} | ${shown(peer, unit)} | ${unit} |`);
  }
}
