import { Random } from '../src/base/random.ts';
import { resolveSettings } from '../src/study/training-settings.ts';
import { conlluText } from './conllu-text.ts';

const NOUNS = ['otter', 'heron', 'keeper', 'lighthouse', 'ferry', 'Astrid', 'map', 'kettle'];
const VERBS = ['watched', 'found', 'painted', 'mended'];

/** CoNLL-U from a tiny grammar. One sentence in four has a crossing arc. */
export function toyText(count: number, seed = 1) {
  const random = new Random(seed);
  const noun = () => `${NOUNS[random.below(NOUNS.length)]}/NOUN`;
  const verb = () => `${VERBS[random.below(VERBS.length)]}/VERB/0/root`;
  const patterns = [
    () => `${noun()}/2/nsubj ${verb()} ./PUNCT/2/punct`,
    () => `the/DET/2/det ${noun()}/3/nsubj ${verb()} a/DET/5/det ${noun()}/3/obj ./PUNCT/3/punct`,
    () => `${noun()}/2/nsubj ${verb()} the/DET/5/det old/ADJ/5/amod ${noun()}/2/obj`,
    () => `what/PRON/5/obj ${noun()}/3/nsubj wanted/VERB/0/root to/PART/5/mark mend/VERB/3/xcomp:to`,
  ];
  return conlluText(...Array.from({ length: count }, (_, at) => patterns[at % patterns.length]()));
}

/** A network small enough to train in a moment. No two sizes are equal, so a swapped dimension shows. */
export function toySettings(changes = {}) {
  const sizes = { wordSize: 7, charSize: 6, charLstmSize: 5, posSize: 3, lstmSize: 12, mlpSize: 14 };
  return resolveSettings({ features: ['char', 'pos'], epochs: 2, ...sizes, ...changes });
}
