import { Random } from '../../src/base/random.ts';
import { scoped } from '../../src/neural/backend.ts';
import { makeBatch } from '../../src/neural/batch.ts';
import { read } from '../../src/neural/matrix.ts';
import { Network } from '../../src/neural/network.ts';
import { backpropagate } from '../../src/neural/training.ts';

/** The loss of some sentences and its gradient at every parameter, always with the same dropout. */
export async function trainingStep(task, parameters, sentences) {
  const network = new Network(task.settings, task.specs, parameters);
  const batch = makeBatch(task.text, sentences);
  const gradients = {};
  const loss = await scoped(async () => {
    const loss = await backpropagate(task, { network, batch, random: new Random(1), updates: 0 });
    for (const [name, weight] of network.weights) gradients[name] = await read(weight.gradient);
    return loss;
  });
  for (const [name, table] of network.tables) {
    gradients[name] = new Float32Array(table.value.length);
    for (const [row, gradient] of table.gradient) gradients[name].set(gradient, row * table.columns);
  }
  network.dispose();
  return { loss, gradients };
}
