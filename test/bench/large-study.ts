import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Filter } from '../../src/analysis/filter.ts';
import { scratchFolder } from '../command.ts';
import { sharedPath } from '../data.ts';

export const SYSTEMS = ['Stanford', 'Uppsala', 'UDPipe-baseline'];

export const FILTERS: Filter[] = [
  { kind: 'category', dimension: 'upos', categories: ['PUNCT'], exclude: true },
  { kind: 'search', query: 'deprel=obl head.upos=VERB pred.deprel=nmod' },
  { kind: 'verdict', metric: 'UPOS', correct: true },
];

const english = (name: string) => sharedPath('data/conll17/en', `${name}.conllu`);

const folder = scratchFolder();
process.once('exit', () => rmSync(folder, { recursive: true }));

/** Equal gold files would be imported as one treebank, so each has an XPOS of its own on its first word. */
function writeGold(copy: number) {
  const path = join(folder, `${copy}.conllu`);
  writeFileSync(path, readFileSync(english('gold'), 'utf8').replace(/^1(\t[^\t]+){4}/m, `$&-${copy}`));
  return path;
}

/** 20 treebanks × 3 systems × 3 seeds, each a copy of the English test set of CoNLL 2017 (25,096 words). */
export const LARGE_STUDY = Array.from({ length: 20 }, (_, copy) => [
  {
    path: `t${copy}/gold.conllu`,
    get source() {
      return writeGold(copy);
    },
  },
  { path: `t${copy}/train.conllu`, source: sharedPath('data/treebanks/en/dev.conllu') },
  ...SYSTEMS.flatMap((system) =>
    [1, 2, 3].map((seed) => ({ path: `t${copy}/${system}.seed${seed}.conllu`, source: english(system) })),
  ),
]).flat();
