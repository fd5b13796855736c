// What `import … from 'arclens'` gives. Each name here is a promise to users: see docs/library.md.
export type { Dimension } from '../analysis/dimension-names.ts';
export { InputError, type Notice } from '../base/errors.ts';
export type { Metric, WordMetric } from '../scoring/metrics.ts';
export { loadParser, type ParseOptions, type Parser } from './parser.ts';
export {
  type BreakdownOptions,
  breakDown,
  type CategoryScore,
  type MetricScore,
  type ScoreOptions,
  type Scores,
  score,
} from './score.ts';
export { loadTagger, type Tagger, type TaggerOptions, trainTagger } from './tagger.ts';
export { type FileSource, type ReadOptions, read, type Sentence, type Treebank, type Word } from './treebank.ts';
