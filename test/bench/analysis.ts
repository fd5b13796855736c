import assert from 'node:assert/strict';
import type { Filter } from '../../src/analysis/filter.ts';
import { Study } from '../../src/study/study.ts';
import { fileAt } from '../data.ts';
import { sharedFolder } from '../study/files.ts';
import { FILTERS, LARGE_STUDY, SYSTEMS } from './large-study.ts';

/** The three charts of the overview. */
const DIMENSIONS = ['language', 'frequency', 'upos'] as const;

async function milliseconds(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function overview({ source }: Study, filters: Filter[] = []) {
  return Promise.all(DIMENSIONS.map((dimension) => source.breakdown({ metric: 'HDLAS', dimension, filters })));
}

async function largeStudy() {
  const study = new Study();
  const { contents } = await study.importFiles(LARGE_STUDY.map(({ path, source }) => ({ path, file: fileAt(source) })));
  assert.deepEqual([contents.treebanks.length, contents.systems.length], [20, SYSTEMS.length]);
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
