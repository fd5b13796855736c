import '../src/base/no-eval.ts';
import './lifeline.ts';
import { expose, proxy } from 'comlink';
import { Study } from '../src/study/study.ts';
import type { AnalysisWorker } from '../src/study/worker-api.ts';

const studies = new Map<string, Study>();

function studyOf(id: string): Study {
  const study = studies.get(id) ?? new Study();
  studies.set(id, study);
  return study;
}

expose({
  study: (id) => proxy(studyOf(id)),
  source: (id) => proxy(studyOf(id).source),
  close: (id) => void studies.delete(id),
} satisfies AnalysisWorker);
