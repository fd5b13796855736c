import { messageOf } from '../base/errors.ts';
import { currentBackend, useBackend } from '../neural/backend.ts';
import { type BackendInUse, chooseBackend } from '../neural/choose-backend.ts';
import { type Task, type TrainingState, trainEpoch } from '../neural/training.ts';
import type { BackendChoice } from '../study/training-settings.ts';
import type { Checkpoint } from './checkpoint.ts';
import type { Report } from './events.ts';

/** Training that was broken off goes on where it ran, if it can, as the backends round differently. */
async function startBackend(choice: BackendChoice, task: Task, { state, backend }: Checkpoint): Promise<BackendInUse> {
  if (choice !== 'auto' || !backend) return chooseBackend(choice, task, state);
  return useBackend(backend).then(
    () => ({ backend, reason: 'as before training was broken off' }),
    () => chooseBackend(choice, task, state),
  );
}

/**
 * Trains from `first` to the last epoch, and awaits `afterEpoch` with each state and the seconds that it took.
 * If anything fails on WebGL, such as its context or the loss, the epoch is done again on wasm.
 */
export async function runEpochs(
  task: Task,
  first: Checkpoint,
  choice: BackendChoice,
  report: Report,
  afterEpoch?: (state: TrainingState, seconds: number) => Promise<void>,
): Promise<TrainingState> {
  const { epochs } = task.settings;
  let { state } = first;
  report({ kind: 'backend', ...(await startBackend(choice, task, first)) });
  while (state.epoch < epochs) {
    const { epoch } = state;
    try {
      const start = performance.now();
      const next = await trainEpoch(task, state, (done) => report({ kind: 'progress', done: (epoch + done) / epochs }));
      await afterEpoch?.(next, (performance.now() - start) / 1000);
      state = next;
    } catch (error) {
      if (currentBackend() === 'wasm') throw error;
      await useBackend('wasm');
      const message = `WebGL failed in epoch ${epoch + 1}, which is done again on wasm. ${messageOf(error)}`;
      report({ kind: 'backend', backend: 'wasm', reason: 'WebGL failed' });
      report({ kind: 'notice', notice: { message } });
    }
  }
  return state;
}
