import type { Remote } from 'comlink';
import { useEffect, useRef, useState } from 'react';
import { messageOf } from '../../base/errors.ts';
import { Queue } from '../../base/queue.ts';
import type { JobWorker, NamedModel } from '../../jobs/job-worker.ts';
import type { Backend } from '../../neural/backend.ts';
import type { BackendChoice } from '../../study/training-settings.ts';
import { useJobs } from '../jobs/state.ts';
import { type StartedWorker, startWorker } from '../jobs/worker-pool.ts';

/** A model whose file may still have to be fetched. */
export interface ModelSource extends Omit<NamedModel, 'file'> {
  file(): File | Promise<File>;
}

export interface Question<Value> {
  models: ModelSource[];
  /** `last` is the answer to the question before. */
  ask(worker: Remote<JobWorker>, models: NamedModel[], backend: Backend, last?: Value): Promise<Value>;
}

export interface Reply<Value> {
  /** What it replies to. Until the next reply comes, that is an earlier question. */
  question?: Question<Value>;
  value?: Value;
  error?: string;
}

/** It keeps its models loaded, and never waits behind training. */
let worker: StartedWorker | undefined;
const questions = new Queue();

async function put<Value>(question: Question<Value>, backend: Backend, last?: Value): Promise<Reply<Value>> {
  // It starts while the models are fetched.
  worker ??= startWorker();
  const { remote, death, stop } = worker;
  const answer = async (): Promise<Value> => {
    const models = question.models.map(async ({ id, name, file }) => ({ id, name, file: await file() }));
    return question.ask(remote, await Promise.all(models), backend, last);
  };
  try {
    return { question, value: await Promise.race([answer(), death]) };
  } catch (error) {
    if (!(error instanceof Error && error.name === 'InputError')) {
      // Whatever state the failure left it in goes with it.
      stop();
      worker = undefined;
    }
    return { question, error: messageOf(error) };
  }
}

/** A sentence is far too little work for a GPU, so only a forced choice takes it there. */
function backendFor({ backendChoice }: { backendChoice: BackendChoice }): Backend {
  return backendChoice === 'webgl' ? 'webgl' : 'wasm';
}

/** Loads models, and gives the reason if one of them cannot be. */
export async function findFault(models: ModelSource[]): Promise<string | undefined> {
  const question: Question<void> = { models, ask: (worker, named, backend) => worker.prepare(named, backend) };
  return (await questions.add(() => put(question, backendFor(useJobs.getState())))).error;
}

/** Asks the parsing worker, and again for each new question. One that is replaced while it waits is never asked. */
export function useReply<Value>(question: Question<Value>): Reply<Value> {
  const [reply, setReply] = useState<Reply<Value>>({});
  const last = useRef<Value>(undefined);
  const backend = useJobs(backendFor);
  useEffect(() => {
    let isWanted = true;
    questions.add(async () => {
      if (!isWanted) return;
      const next = await put(question, backend, last.current);
      last.current = next.value;
      setReply(next);
    });
    return () => {
      isWanted = false;
    };
  }, [question, backend]);
  return reply;
}
