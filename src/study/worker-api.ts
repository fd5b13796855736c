import type { ProxyMarked } from 'comlink';
import type { Source } from '../analysis/source.ts';
import type { StudyEditor } from './outline.ts';
import type { findStudies } from './portable/read-portable.ts';
import type { writeStudyZip } from './portable/write-portable.ts';
import type { zipFiles } from './portable/zip-files.ts';

/**
 * What `workers/analysis.ts` exposes. A study is made, empty, when its id is first used.
 *
 *     const worker = wrap<AnalysisWorker>(new Worker(…));
 *     const outline = await (await worker.study('own')).importFiles(files);
 *     const source: Source = await worker.source('own');
 */
export interface AnalysisWorker {
  study(id: string): StudyEditor & ProxyMarked;
  /** It follows the study as that changes, so one is enough. */
  source(id: string): Source & ProxyMarked;
  /** Forgets a study. Ask for its editor and source anew before using the id again. */
  close(id: string): void;
}

/** What `workers/zip.ts` exposes. */
export interface ZipWorker {
  findStudies: typeof findStudies;
  writeStudyZip: typeof writeStudyZip;
  zipFiles: typeof zipFiles;
}

/** The message in which a worker names the lock that it holds for as long as it lives. */
export interface Lifeline {
  lifeline: string;
}
