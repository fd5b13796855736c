import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, scratchFolder } from '../command.ts';
import { sharedPath } from '../data.ts';
import { isOnPath, measure } from './measure.ts';

/** The English test set of CoNLL 2017 has 25,096 words. Stanford's output splits tokens and sentences otherwise. */
const SIZES = [
  { name: '25k words', copies: 1, repeats: 5 },
  { name: '1M words', copies: 40, repeats: 3 },
];

/** The fastest of some runs. */
function fastest(command: string[], repeats: number) {
  return Array.from({ length: repeats }, () => measure(command)).sort((a, b) => a.seconds - b.seconds)[0];
}

/** `arclens eval`, beside the UD scorer if that is on the PATH as `udeval`. */
export async function benchEval(): Promise<{ name: string; value: number; unit: string; peer?: number }[]> {
  const hasPeer = isOnPath('udeval');
  const folder = scratchFolder();
  try {
    return SIZES.flatMap(({ name, copies, repeats }) => {
      const files = ['gold.conllu', 'Stanford.conllu'].map((file) => {
        writeFileSync(join(folder, file), readFileSync(sharedPath('data/conll17/en', file), 'utf8').repeat(copies));
        return join(folder, file);
      });
      const ours = fastest([process.execPath, BIN, 'eval', ...files], repeats);
      const peer = hasPeer ? fastest(['udeval', '-v', ...files], copies === 1 ? repeats : 1) : undefined;
      return [
        { name: `eval, ${name}: time`, value: ours.seconds, unit: 's', peer: peer?.seconds },
        { name: `eval, ${name}: peak memory`, value: ours.megabytes, unit: 'MB', peer: peer?.megabytes },
      ];
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
