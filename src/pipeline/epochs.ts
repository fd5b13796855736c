import { messageOf } from '../base/errors.ts';
import { currentBackend, useBackend } from '../neural/backend.ts';
import { chooseBackend } from '../neural/choose-backend.ts';
import { type Task, type TrainingState, trainEpoch } from '../neural/training.ts';
import type { BackendChoice } from '../study/training-settings.ts';
import type { Report } from './events.ts';

/**
 * Trains from `first` to the last epoch, and awaits `afterEpoch` with each state and the seconds that it took.
 * If anything fails on WebGL, such as its context or the loss, the epoch is done again on wasm.
 */
export async function runEpochs(
  task: Task,
  first: TrainingState,
  choice: BackendChoice,
  report: Report,
  afterEpoch?: (state: TrainingState, seconds: number) => Promise<void>,
): Promise<TrainingState> {
  const { epochs } = task.settings;
  let state = first;
  report({ kind: 'backend', ...(await chooseBackend(choice, task, state)) });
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
