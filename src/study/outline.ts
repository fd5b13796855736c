import type { Contents } from '../analysis/source.ts';
import type { TreebankStatistics } from '../analysis/statistics.ts';
import type { Notice } from '../base/errors.ts';
import type { ScoringNotice } from '../scoring/run.ts';
import type { RunRecord } from './portable/manifest.ts';
import type { PortableFile } from './portable/portable-study.ts';

/** A file with its path from the folder that was dropped, `/` between the parts. */
export interface ImportedFile {
  path: string;
  file: File;
  /** Of its text, if the user has named one. The study keeps a copy in UTF-8. */
  encoding?: string;
}

export const ROLES = ['train', 'gold', 'output', 'vectors', 'report', 'ignored'] as const;
export type Role = (typeof ROLES)[number];

/** What can be set for a file. What the user has set stays; the rest is guessed again after every change. */
export interface Assignment {
  role: Role;
  /** Empty where there is none. */
  treebank: string;
  /** For outputs. */
  system: string;
  seed: number;
  /** For an output whose text differs from gold's: score the sentences that match. */
  matchingOnly: boolean;
}

/** One line of the import grid. */
export interface FileRow extends Assignment {
  /** Its identity: a file that is imported under the same path replaces it. Inside a zip, `name.zip/inner/path`. */
  path: string;
  bytes: number;
  /** If it was read as CoNLL-U. */
  sentences?: number;
  words?: number;
  /** Why it is not in use, as a whole message with file and line. Offer its `remedy`, if it has one. */
  problem?: ScoringNotice;
  /** Why it is ignored, where nothing is wrong with it. */
  remark?: string;
}

export interface Training {
  /** The set that is scored also chose among several epochs. */
  choseEpoch: boolean;
  /** The parser was given gold tags at test time. */
  goldTags: boolean;
  /** It is a cross-validation, in this many folds, of the treebank's training set or, if it has none, of its gold file. */
  folds?: number;
}

/** A run from a model trained here. */
export interface NewRun {
  treebank: string;
  system: string;
  seed: number;
  /** CoNLL-U. */
  file: File;
  /** The same, from the rest of its five best epochs. */
  runnersUp?: File[];
  model?: File;
  trained?: Training;
  record?: RunRecord;
}

export interface RunOutline {
  treebank: string;
  system: string;
  seed: number;
  /** Its row in the grid. */
  path: string;
  /** A run from a saved report has none. */
  file?: File;
  /** The parser that made it, if that is at hand. */
  model?: File;
  trained?: Training;
  record?: RunRecord;
  /** What is wrong with its file, though it was scored. */
  notices: ScoringNotice[];
}

/** What a treebank's training set is called as the gold of a cross-validation. */
export function foldsName(treebank: string): string {
  return `${treebank} (folds)`;
}

export interface TreebankOutline {
  name: string;
  /** Say "model-labelled" wherever its sentences are shown. */
  modelLabelled: boolean;
  /** A training set that came in parts is joined into one file. */
  train?: { file: File; statistics: TreebankStatistics };
  gold?: { file: File; statistics: TreebankStatistics };
  /** Whether `gold` is a test set, which may not choose an epoch. */
  isTestSet?: boolean;
  /** Where `gold` is a test set: the dev set, which chooses the epochs of parsers trained here. */
  dev?: File;
  vectors?: File;
  /** Set where `gold` is the training set of that treebank, which was cross-validated. */
  foldsOf?: string;
  /** Whether it has the frequency dimensions. */
  hasLexicon: boolean;
  /** Overlap of training and gold; faults in either; runs that had gold tokens or gold tags where others did not. */
  notices: Notice[];
}

/** All that the page knows of a study without asking its `Source`. */
export interface Outline {
  /** Goes up with every change, after which earlier results are stale. */
  revision: number;
  files: FileRow[];
  treebanks: TreebankOutline[];
  /** The paper's systems in its order, then the others by name. */
  systems: string[];
  runs: RunOutline[];
  /** The same as its source's `contents()`. */
  contents: Contents;
}

/** Called as each file has been read. Across the worker boundary, pass it through `Comlink.proxy`. */
export type ImportProgress = (done: number, total: number) => void;

/** By path: a file as it is now, or nothing for one that has gone. */
export type FileChanges = Map<string, PortableFile | undefined>;

/** Changes are carried out in the order asked, and each gives the outline after it. */
export interface StudyEditor {
  outline(): Promise<Outline>;
  /** Files, zips and `.gz`. A bad file gets a `problem` in its row, and never stops the rest. */
  importFiles(files: ImportedFile[], onProgress?: ImportProgress): Promise<Outline>;
  /** Renaming the treebank of a gold file, or of a training file that has none, takes along the files paired with it. */
  editFile(path: string, change: Partial<Assignment>): Promise<Outline>;
  /** For a file that was made here, so that nothing about it need be guessed. */
  addFile(file: PortableFile): Promise<Outline>;
  removeFiles(paths: string[]): Promise<Outline>;
  /** It replaces the run of that treebank, system and seed, and those of other seeds that were trained otherwise. */
  addRun(run: NewRun): Promise<Outline>;
  /** What has changed since this was last asked, for storing. */
  takeChanges(): Promise<FileChanges>;
  /** Follows what is stored, so these are not among the changes to be taken. */
  restore(changes: FileChanges, onProgress?: ImportProgress): Promise<Outline>;
  portableFiles(): Promise<PortableFile[]>;
  loadSample(packed: Blob): Promise<Outline>;
  /** Marks the treebanks of this study, present and future, as model-labelled: for one made from the sample. */
  markModelLabelled(): Promise<Outline>;
}
