// What tfjs does not tell of its WebGL backend.

import type { MathBackendWebGL } from '@tensorflow/tfjs-backend-webgl';
import * as tf from '@tensorflow/tfjs-core';

/** The WebGL backend, while it is the one in use. */
export function activeWebgl(): MathBackendWebGL | undefined {
  return tf.getBackend() === 'webgl' ? (tf.backend() as MathBackendWebGL) : undefined;
}

/** Whether the WebGL in use is drawn by the processor, where it is tens of times slower than wasm. */
export function isSoftwareWebgl(): boolean {
  const gl = activeWebgl()?.gpgpu.gl;
  const renderer = gl?.getParameter(
    gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
  );
  return /swiftshader|llvmpipe|softpipe|software|basic render/i.test(String(renderer));
}

/** After a lost context, tfjs would wait for ever for a read-back, or give zeros. This makes both an error. */
export function unlessContextLost<Result>(reading: Promise<Result>): Promise<Result> {
  const gl = activeWebgl()?.gpgpu.gl;
  if (!gl) return reading;
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(new Error('The GPU context was lost.'));
    const settle = (result: Result): void => (gl.isContextLost() ? fail() : resolve(result));
    if (gl.isContextLost()) fail();
    gl.canvas.addEventListener('webglcontextlost', fail);
    reading.then(settle, reject).finally(() => gl.canvas.removeEventListener('webglcontextlost', fail));
  });
}
