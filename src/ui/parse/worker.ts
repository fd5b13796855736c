import type { Remote } from 'comlink';
import { useEffect, useRef, useState } from 'react';
import { messageOf } from '../../base/errors.ts';
import { Queue } from '../../base/queue.ts';
import type { JobWorker, NamedModel } from '../../jobs/job-worker.ts';
import type { Backend } from '../../neural/backend.ts';
import type { BackendChoice } from '../../study/training-settings.ts';
import { useJobs } from '../jobs/state.ts';
import { startWorker } from '../jobs/worker-pool.ts';
import type { WatchedWorker } from '../state/watched-worker.ts';

/** A model whose file may still have to be fetched. */
export interface ModelSource extends Omit<NamedModel, 'file'> {
  file(): File | Promise<File>;
}

export interface Question<Value> {
  models: ModelSource[];
  /** `last` is the answer to the question before. */
  ask(worker: Remote<JobWorker>, models: NamedModel[], backend: Backend, last?: Value): Promise<Value>;
}

interface Reply<Value> {
  /** What it replies to. Until the next reply comes, that is an earlier question. */
  question?: Question<Value>;
  value?: Value;
  error?: string;
  /** The error is not the question's doing. */
  isFault?: boolean;
}

/** It keeps its models loaded, and never waits behind training. */
let worker: WatchedWorker<JobWorker> | undefined;
const questions = new Queue();

function dismissWorker(): void {
  worker?.stop();
  worker = undefined;
}

async function put<Value>(question: Question<Value>, backend: Backend, last?: Value): Promise<Reply<Value>> {
  // It starts while the models are fetched.
  worker ??= startWorker(dismissWorker);
  const asked = worker;
  const answer = async (): Promise<Value> => {
    const models = question.models.map(async ({ id, name, file }) => ({ id, name, file: await file() }));
    return question.ask(asked.remote, await Promise.all(models), backend, last);
  };
  try {
    return { question, value: await asked.watch(answer()) };
  } catch (error) {
    if (error instanceof Error && error.name === 'InputError') return { question, error: error.message };
    // Whatever state the failure left it in goes with it.
    dismissWorker();
    return { question, error: messageOf(error), isFault: true };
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

/**
 * Asks the parsing worker, and again for each new question. One that is replaced while it waits is never asked.
 * After a fault there is a `retry`.
 */
export function useReply<Value>(question: Question<Value>): Reply<Value> & { retry?: () => void } {
  const [tries, setTries] = useState(0);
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
  }, [question, backend, tries]);
  const retry = (): void => {
    setReply({});
    setTries(tries + 1);
  };
  return reply.isFault ? { ...reply, retry } : reply;
}
