import type { Fold } from '../corpus/folds.ts';
import type { AnnotateOptions } from '../pipeline/annotate.ts';
import type { WorkEvent } from '../pipeline/events.ts';
import type { BackendChoice, TagSource, TrainingSettings, VectorSettings } from '../study/training-settings.ts';
import type { LabTask } from './lab-plan.ts';

export type Files = Record<string, File>;

/** What to do. Each kind's files are named in `run-job.ts`. */
export type JobSpec =
  | { kind: 'tags'; source: TagSource; backend: BackendChoice; fold?: Fold }
  | { kind: 'annotate'; task: AnnotateOptions }
  | { kind: 'tagger lab'; task: LabTask }
  | { kind: 'select vectors' }
  | { kind: 'train vectors'; settings: VectorSettings }
  | {
      kind: 'parser';
      settings: TrainingSettings;
      backend: BackendChoice;
      goldTags: boolean;
      fold?: Fold;
      keepsLastEpoch?: true;
    }
  | { kind: 'join folds'; count: number };

/** Plain data. Its code loads only where it runs. */
export interface Job {
  /** For people. It has no part in the job's identity. */
  title: string;
  spec: JobSpec;
  files: Files;
  /** Jobs to do first. The files that they make are added to `files`. */
  after: Job[];
}

export interface JobResult {
  files: Files;
  /** All that the job reported, but its progress. */
  events: WorkEvent[];
}

/** The name under which a parser job gives its parse of the test set, if it has one. */
export const TEST_PREDICTION = 'test.conllu';

/** The name under which a cross-validation gives its parse of every sentence. */
export const FOLDS_PREDICTION = 'folds.conllu';

/** The name under which a parser job gives its parse of the dev set after an epoch. */
export function predictionName(epoch: number): string {
  return `epoch-${epoch}.conllu`;
}
