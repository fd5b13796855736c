// Runs in a Web Worker, as training does, and measures for webgl.spec.ts.
import '@tensorflow/tfjs-backend-webgl';
import * as tf from '@tensorflow/tfjs-core';
import { readConllu } from '../../src/corpus/read-conllu.ts';
import { currentBackend, startWasm, tensorCount, useBackend } from '../../src/neural/backend.ts';
import { initialState, trainEpoch } from '../../src/neural/training.ts';
import { activeWebgl } from '../../src/neural/webgl.ts';
import { ParsingTask } from '../../src/parser/parsing-task.ts';
import { runEpochs } from '../../src/pipeline/epochs.ts';
import { trainParser } from '../../src/pipeline/train-parser.ts';
import { trainingStep } from '../neural/step.ts';
import { toySettings, toyText } from '../toy.ts';

const toy = (count) => readConllu(new File([toyText(count)], 'toy.conllu'));

function largestRelativeDifference(a, b) {
  const worst = Object.keys(a).map(
    (name) => Math.hypot(...a[name].map((value, at) => value - b[name][at])) / Math.hypot(...a[name]),
  );
  return Math.max(...worst);
}

/** Counts the calls of some methods of WebGL itself. */
function countCalls(...methods) {
  const counts = {};
  for (const method of methods) {
    const original = WebGL2RenderingContext.prototype[method];
    counts[method] = 0;
    WebGL2RenderingContext.prototype[method] = function (...args) {
      counts[method]++;
      return original.apply(this, args);
    };
  }
  return counts;
}

async function failOnce(sabotage) {
  const task = new ParsingTask(toySettings({ features: [], lstmLayers: 1 }), await toy(8));
  const learn = task.learn.bind(task);
  let afterFirst = initialState(task);
  task.learn = async (lesson) => {
    const result = await learn(lesson);
    return afterFirst.epoch === 1 && currentBackend() === 'webgl' ? sabotage(result) : result;
  };
  const events = [];
  const report = (event) => event.kind !== 'progress' && events.push(event.backend ?? event.notice.message);
  const last = await runEpochs(task, { state: afterFirst }, 'webgl', report, async (state) => {
    if (state.epoch === 1) afterFirst = state;
  });
  const redone = await trainEpoch(task, afterFirst);
  return { events, epoch: last.epoch, difference: largestRelativeDifference(last.parameters, redone.parameters) };
}

const checks = {
  async agreement() {
    const task = new ParsingTask(toySettings({ dropout: 0.2, recurrentDropout: 0.2, clipping: 5 }), await toy(7));
    const state = initialState(task);
    const on = async (backend) => {
      await useBackend(backend);
      const step = await trainingStep(task, state.parameters, [0, 1, 2, 3, 4, 5, 6]);
      return { ...step, updated: (await trainEpoch(task, state)).parameters, backend: tf.getBackend() };
    };
    const wasm = await on('wasm');
    const webgl = await on('webgl');
    return {
      backends: [wasm.backend, webgl.backend],
      loss: Math.abs(webgl.loss / wasm.loss - 1),
      gradients: largestRelativeDifference(wasm.gradients, webgl.gradients),
      parameters: largestRelativeDifference(wasm.updated, webgl.updated),
    };
  },

  async growth() {
    const calls = countCalls('compileShader', 'createTexture', 'readPixels');
    const epochs = [];
    const batches = [];
    const treebank = await toy(30);
    await trainParser(
      { train: treebank, dev: treebank },
      toySettings({ features: ['char'], lstmLayers: 1, averaging: 0, epochs: 4 }),
      'webgl',
      (event) => {
        if (event.kind === 'progress' && epochs.length === 0) batches.push(calls.readPixels);
        if (event.kind !== 'epoch') return;
        epochs.push({
          backend: tf.getBackend(),
          shaders: calls.compileShader,
          textures: calls.createTexture,
          tensors: tensorCount(),
        });
      },
    );
    return { epochs, readBacks: batches[1] - batches[0] };
  },

  lostContext: () =>
    failOnce((result) => {
      activeWebgl().gpgpu.gl.getExtension('WEBGL_lose_context').loseContext();
      return result;
    }),

  infiniteLoss: () => failOnce((result) => ({ ...result, loss: Number.NaN })),
};

self.onmessage = ({ data }) =>
  startWasm(`${location.origin}/harness/`)
    .then(checks[data])
    .then(postMessage, (error) => postMessage({ error: error.stack }));
