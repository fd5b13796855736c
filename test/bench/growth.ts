// How time and memory grow with the input. Each size of each shape is measured in a process of its own.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inScratch } from '../command.ts';
import { SHAPES } from './growth-inputs.ts';

const STEPS = join(import.meta.dirname, 'growth-steps.ts');

/** Per step its seconds of user CPU time, and last the process's megabytes. */
function measureAt(shape: string, words: number): Promise<[name: string, value: number, unit: string][]> {
  return inScratch(async (folder) => {
    for (const [name, pieces] of Object.entries(SHAPES[shape].files(words))) {
      for (const piece of pieces) writeFileSync(join(folder, name), piece, { flag: 'a' });
    }
    return JSON.parse(
      execFileSync(process.execPath, [...process.execArgv, STEPS, shape, folder], { encoding: 'utf8' }),
    );
  });
}

export async function benchGrowth(shapes = Object.keys(SHAPES)) {
  const figures: { name: string; value: number; unit: string }[] = [];
  for (const shape of shapes) {
    const sizes = [SHAPES[shape].words, 10 * SHAPES[shape].words];
    const measured = [await measureAt(shape, sizes[0]), await measureAt(shape, sizes[1])];
    for (const step of measured[0].keys()) {
      for (const [at, words] of sizes.entries()) {
        const [name, value, unit] = measured[at][step];
        figures.push({ name: `${shape}, ${words.toLocaleString('en')} words: ${name}`, value, unit });
      }
    }
  }
  return figures;
}
