import { setWasmPaths } from '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs-core';

export type Backend = 'wasm' | 'webgl';

/** The addresses of tfjs's `.wasm` files, by file name. Node finds them by itself. */
export type WasmPaths = Parameters<typeof setWasmPaths>[0];

/** Starts single-threaded wasm. It comes first even where WebGL is wanted, as transitions are always scored on it. */
export async function startWasm(paths?: WasmPaths): Promise<void> {
  tf.enableProdMode();
  tf.env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
  if (paths) setWasmPaths(paths);
  await useBackend('wasm');
}

/** Throws where tfjs would fall back in silence. WebGL is there only in the page, whose worker imports it. */
export async function useBackend(backend: Backend): Promise<void> {
  // Software WebGL has to start, to be recognised or when the user insists. WEBGL_USE_SHAPES_UNIFORMS would save
  // shaders, but with it `matMul` gives wrong results for some shapes.
  if (backend === 'webgl') tf.env().set('SOFTWARE_WEBGL_ENABLED', true);
  const started = tf.findBackendFactory(backend) !== null && (await tf.setBackend(backend));
  // Not `floatPrecision()`: on WebGL that says 16 even where textures have 32 bits.
  if (started && (backend === 'wasm' || tf.env().getBool('WEBGL_RENDER_FLOAT32_ENABLED'))) return;
  if (backend === 'wasm') throw new Error('WebAssembly could not be started here.');
  await tf.setBackend('wasm');
  throw new Error(`WebGL ${started ? 'has only 16-bit numbers' : 'could not be started'} here. Choose wasm.`);
}

export function currentBackend(): Backend {
  return tf.getBackend() === 'webgl' ? 'webgl' : 'wasm';
}

/** Runs `work` on wasm, where reading a result back costs nothing, and frees the tensors that it made. */
export async function onWasm<Result>(work: () => Result): Promise<Result> {
  const backend = currentBackend();
  if (backend !== 'wasm') await tf.setBackend('wasm');
  try {
    return await scoped(async () => work());
  } finally {
    if (backend !== 'wasm') await tf.setBackend(backend);
  }
}

/** `tf.tidy` for work that waits for a read-back. Scopes are a stack, so two must never run at once. */
export async function scoped<Result>(work: () => Promise<Result>): Promise<Result> {
  tf.engine().startScope();
  try {
    return await work();
  } finally {
    tf.engine().endScope();
  }
}

/**
 * The size to allocate for `size` rows or steps. WebGL compiles a shader and keeps a texture for every new shape, so
 * there it is a power of two, and at least `steady`: a bound that is the same from one epoch to the next.
 */
export function capacity(size: number, steady = size): number {
  return currentBackend() === 'webgl' ? 2 ** Math.ceil(Math.log2(Math.max(8, size, steady))) : size;
}

export function tensorCount(): number {
  return tf.memory().numTensors;
}
