// Parses one part of a large file.
import { parentPort, workerData } from 'node:worker_threads';
import { writeConllu } from '../corpus/write-conllu.ts';
import { startWasm } from '../neural/backend.ts';
import { LoadedModel } from '../pipeline/model.ts';
import { readModel } from '../pipeline/model-file.ts';
import type { ThreadData } from './parser-parse.ts';

const { model, part, keepTags }: ThreadData = workerData;
await startWasm();
const parsed = await new LoadedModel(readModel(model, 'the model')).annotate(part, keepTags);
parentPort?.postMessage([...writeConllu(parsed)]);
