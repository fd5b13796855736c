import type { Filter } from '../../src/analysis/filter.ts';
import { Study } from '../../src/study/study.ts';
import { fileAt, sharedPath } from '../data.ts';
import { sharedFolder } from '../study/files.ts';

const SYSTEMS = ['Stanford', 'Uppsala', 'UDPipe-baseline'];
/** The three charts of the overview. */
const DIMENSIONS = ['language', 'frequency', 'upos'] as const;
const FILTERS: Filter[] = [
  { kind: 'category', dimension: 'upos', categories: ['PUNCT'], exclude: true },
  { kind: 'search', query: 'deprel=obl head.upos=VERB pred.deprel=nmod' },
  { kind: 'verdict', metric: 'UPOS', correct: true },
];

async function milliseconds(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function overview({ source }: Study, filters: Filter[] = []) {
  return Promise.all(DIMENSIONS.map((dimension) => source.breakdown({ metric: 'HDLAS', dimension, filters })));
}

/** 20 treebanks × 3 systems × 3 seeds, each a copy of the English test set of CoNLL 2017 (25,096 words). */
async function largeStudy() {
  const [gold, ...outputs] = ['gold', ...SYSTEMS].map((name) =>
    fileAt(sharedPath('data/conll17/en', `${name}.conllu`)),
  );
  const train = fileAt(sharedPath('data/treebanks/en/dev.conllu'));
  const files = Array.from({ length: 20 }, (_, copy) => [
    { path: `t${copy}/gold.conllu`, file: gold },
    { path: `t${copy}/train.conllu`, file: train },
    ...outputs.flatMap((file, at) =>
      [1, 2, 3].map((seed) => ({ path: `t${copy}/${SYSTEMS[at]}.seed${seed}.conllu`, file })),
    ),
  ]);
  const study = new Study();
  await study.importFiles(files.flat());
  return study;
}

/** What the analysis worker does for the page, without the drawing. */
export async function benchAnalysis(): Promise<{ name: string; value: number; unit: string }[]> {
  const files = sharedFolder('data/conll17');
  const small = new Study();
  const imported = await milliseconds(() => small.importFiles(files).then(() => overview(small)));
  const large = await largeStudy();
  await overview(large);
  const changes: number[] = [];
  for (const filter of FILTERS) changes.push(await milliseconds(() => overview(large, [filter])));
  const query = { metric: 'HDLAS', dimension: 'upos', baseline: SYSTEMS[0] } as const;
  const intervals = await milliseconds(() => large.source.intervals({ ...query, filters: [FILTERS[0]] }));
  return [
    { name: 'import 36 files and count the overview', value: imported, unit: 'ms' },
    {
      name: '180 runs: count the overview after a filter change, slowest of 3',
      value: Math.max(...changes),
      unit: 'ms',
    },
    { name: '180 runs: intervals by POS tag, 1,000 resamples', value: intervals, unit: 'ms' },
  ];
}
