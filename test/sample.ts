import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Sample } from '../src/study/sample.ts';

export const samplePath = (...parts: string[]) => resolve(import.meta.dirname, '../public/sample', ...parts);

export const SAMPLE: Sample = JSON.parse(readFileSync(samplePath('sample.json'), 'utf8'));
export const SAMPLE_LANGUAGES = SAMPLE.treebanks.map(({ name }) => name);
export const SAMPLE_SYSTEMS = SAMPLE.treebanks[0].runs.map(({ system }) => system);
