import type { Treebank } from '../corpus/treebank.ts';
import type { Alignment } from '../scoring/run.ts';
import type { Lexicon } from './lexicon.ts';

export interface Run {
  system: string;
  seed: number;
  alignment: Alignment;
  /** For a run trained here, the rest of its five best epochs. */
  runnersUp?: Alignment[];
  /** What has to be said wherever its figures are shown. */
  notes?: string[];
}

/** One treebank's evaluation set with its runs: what `new LiveSource(evaluations)` answers from. It is never changed. */
export interface Evaluation {
  name: string;
  gold: Treebank;
  lexicon?: Lexicon;
  runs: Run[];
}
