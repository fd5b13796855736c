// Parses one part of a large file.
import { parentPort, workerData } from 'node:worker_threads';
import { startWasm } from '../neural/backend.ts';
import { annotateSentences } from '../pipeline/annotate.ts';
import { LoadedModel } from '../pipeline/model.ts';
import { readModel } from '../pipeline/model-file.ts';
import type { ThreadData } from './parser-parse.ts';

const { model, part, options }: ThreadData = workerData;
await startWasm();
parentPort?.postMessage(await annotateSentences(new LoadedModel(readModel(model, 'the model')), part, options));
