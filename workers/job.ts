import '../src/base/no-eval.ts';
import './lifeline.ts';
import '@tensorflow/tfjs-backend-webgl';
import plain from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm.wasm?url';
import simd from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url';
import { expose } from 'comlink';
import { JobWorker } from '../src/jobs/job-worker.ts';
import { startWasm } from '../src/neural/backend.ts';

// tfjs wants a path for its threaded build too, though it is never used.
const paths = {
  'tfjs-backend-wasm.wasm': plain,
  'tfjs-backend-wasm-simd.wasm': simd,
  'tfjs-backend-wasm-threaded-simd.wasm': simd,
};

expose(new JobWorker(startWasm(paths)));
