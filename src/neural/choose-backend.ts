import { Random } from '../base/random.ts';
import type { BackendChoice } from '../study/training-settings.ts';
import { type Backend, useBackend } from './backend.ts';
import { groupSentences } from './batch.ts';
import { Network } from './network.ts';
import { batchWords, type Task, type TrainingState, trainBatch } from './training.ts';
import { isSoftwareWebgl } from './webgl.ts';

export interface BackendInUse {
  backend: Backend;
  reason: string;
}

/** The first steps compile shaders and warm up the JIT, and are not timed. */
const WARM_UP_STEPS = 2;
const TIMED_STEPS = 2;

/** Milliseconds per update of a batch of middling sentences, on the current backend. */
async function timeStep(task: Task, state: TrainingState): Promise<number> {
  const groups = groupSentences(task.text, batchWords(task));
  const network = new Network(task.settings, task.specs, state.parameters, state.moments);
  try {
    let start = 0;
    for (let step = 0; step < WARM_UP_STEPS + TIMED_STEPS; step++) {
      if (step === WARM_UP_STEPS) start = performance.now();
      await trainBatch(task, { network, random: new Random(1), updates: step }, groups[groups.length >> 1], 0);
    }
    return (performance.now() - start) / TIMED_STEPS;
  } finally {
    network.dispose();
  }
}

async function race(task: Task, state: TrainingState): Promise<BackendInUse> {
  let webgl: number;
  try {
    await useBackend('webgl');
    if (isSoftwareWebgl()) return { backend: 'wasm', reason: 'WebGL has no GPU here' };
    webgl = await timeStep(task, state);
  } catch {
    return { backend: 'wasm', reason: 'WebGL does not work here' };
  }
  await useBackend('wasm');
  const wasm = await timeStep(task, state);
  const reason = `a training step took ${Math.round(wasm)} ms on wasm and ${Math.round(webgl)} ms on WebGL`;
  return { backend: webgl < wasm ? 'webgl' : 'wasm', reason };
}

/** Switches to the backend asked for or, for `auto`, to the one on which a real training step is faster. */
export async function chooseBackend(choice: BackendChoice, task: Task, state: TrainingState): Promise<BackendInUse> {
  const chosen = choice === 'auto' ? await race(task, state) : { backend: choice, reason: 'as you chose' };
  await useBackend(chosen.backend);
  return chosen;
}
