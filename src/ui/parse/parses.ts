import { useEffect, useState } from 'react';
import type { SentenceTrees } from '../../analysis/trees/sentence-trees.ts';
import { messageOf } from '../../base/errors.ts';
import type { NamedModel } from '../../jobs/job-worker.ts';
import { useJobs } from '../jobs/state.ts';
import { type StartedWorker, startWorker } from '../jobs/worker-pool.ts';

export interface Parses {
  sentences?: SentenceTrees[];
  error?: string;
}

/** It keeps its models loaded, and never waits behind training. */
let worker: StartedWorker | undefined;
let last: Promise<unknown> = Promise.resolve();

/** Parses again whenever the text or the models change. What was typed over in the meantime is never parsed. */
export function useParses(models: NamedModel[], text: string): Parses {
  const [parses, setParses] = useState<Parses>({});
  // A sentence is far too little work for a GPU, so only a forced choice takes it there.
  const backend = useJobs((state) => (state.backendChoice === 'webgl' ? 'webgl' : 'wasm'));
  useEffect(() => {
    let current = true;
    last = last.then(async () => {
      if (!current) return;
      if (models.length === 0) return setParses({});
      worker ??= startWorker();
      try {
        const sentences = await Promise.race([worker.remote.parse(models, text, backend), worker.death]);
        setParses({ sentences });
      } catch (error) {
        // Whatever state the failure left it in goes with it.
        worker.stop();
        worker = undefined;
        setParses({ error: messageOf(error) });
      }
    });
    return () => {
      current = false;
    };
  }, [models, text, backend]);
  return parses;
}
