// The tfjs kernels that run at every time step, called as they are. `tf.mul` and its like wrap each call in a scope,
// conversions and a gradient tape, none of which is needed here, and which cost more than a small kernel does.
import * as tf from '@tensorflow/tfjs-core';

export type Matrix = tf.Tensor2D;

type Inputs = Parameters<tf.KernelFunc>[0]['inputs'];

function kernel(name: string): (inputs: Inputs, attrs?: tf.NamedAttrMap) => Matrix {
  const engine = tf.engine();
  let backendName: string | undefined;
  let run: tf.KernelFunc;
  return (inputs, attrs) => {
    if (backendName !== engine.backendName) {
      backendName = engine.backendName;
      run = tf.getKernel(name, backendName).kernelFunc;
    }
    // Each of these kernels has one output, and that is a matrix.
    return engine.makeTensorFromTensorInfo(run({ inputs, attrs, backend: engine.backend }) as tf.TensorInfo) as Matrix;
  };
}

function unary(name: string): (x: Matrix) => Matrix {
  const run = kernel(name);
  return (x) => run({ x });
}

/** One of the two may be a row or a scalar. */
function binary(name: string): (a: tf.Tensor, b: tf.Tensor) => Matrix {
  const run = kernel(name);
  return (a, b) => run({ a, b });
}

export const add = binary(tf.Add);
export const sub = binary(tf.Sub);
export const mul = binary(tf.Multiply);
export const square = unary(tf.Square);
export const sigmoid = unary(tf.Sigmoid);

const batchMatMul = kernel(tf.BatchMatMul);
const gatherNd = kernel(tf.GatherNd);
const reshape = kernel(tf.Reshape);

export function matMul(a: Matrix, b: Matrix): Matrix {
  return batchMatMul({ a, b }, { transposeA: false, transposeB: false });
}

/** `index` is `[rows, 1]`. */
export function gatherRows(matrix: Matrix, index: tf.Tensor2D): Matrix {
  return gatherNd({ params: matrix, indices: index });
}

/** The same values in rows of another width. */
export function withColumns(matrix: tf.Tensor, columns: number): Matrix {
  return reshape({ x: matrix }, { shape: [matrix.size / columns, columns] });
}
