import { counted, InputError, type Notice } from '../base/errors.ts';
import type { Input } from '../base/input.ts';
import { NUMBER, normaliseForm } from '../corpus/normalise.ts';
import { countValues, mapColumn, type Treebank } from '../corpus/treebank.ts';
import { readRecords } from './records.ts';
import type { WordVectors } from './word-vectors.ts';

/** How many values are kept for words that the treebank lacks: 30,000 words at 100 dimensions, or 12 MB. */
const EXTRA_VALUES = 3_000_000;

export interface VectorReading {
  vectors: WordVectors;
  notices: Notice[];
}

/** The share of a treebank's running words that have a vector. */
function coverage(treebank: Treebank, has: (word: string) => boolean): number {
  const forms = mapColumn(treebank.form, normaliseForm);
  return (
    countValues(forms).reduce((sum, count, id) => (has(forms.values[id]) ? sum + count : sum), 0) / treebank.wordCount
  );
}

/**
 * Keeps the vectors for the words of the treebanks, and for as many others from the top of the file (the most
 * frequent, as a rule) as `extraValues` allows. Of `Apple` and `apple`, the lower-case one is kept.
 */
export async function readVectors(
  input: Input,
  { train, dev, test }: { train: Treebank; dev: Treebank; test?: Treebank },
  extraValues = EXTRA_VALUES,
): Promise<VectorReading> {
  const file = input.name;
  const wanted = new Set([...train.form.values, ...dev.form.values, ...(test?.form.values ?? [])].map(normaliseForm));
  /** By word, where its vector starts in `store`. */
  const kept = new Map<string, number>();
  let store: Float32Array | undefined;
  const exact = new Set<string>();
  const damagedLines: number[] = [];
  let room = extraValues;
  const { size, count, found, titled } = await readRecords(input, ({ key, line, values }, layout) => {
    if (key === undefined) return void damagedLines.push(line);
    const word = key === NUMBER ? key : normaliseForm(key);
    const isExtra = !wanted.has(word) && !kept.has(word);
    if (isExtra ? room < layout.size : kept.has(word) && (exact.has(word) || key !== word)) return;
    const vector = values();
    if (!vector) return void damagedLines.push(line);
    if (isExtra) room -= layout.size;
    if (key === word) exact.add(word);
    store ??= new Float32Array(wanted.size * layout.size + extraValues);
    const start = kept.get(word) ?? kept.size * layout.size;
    store.set(vector, start);
    kept.set(word, start);
  });
  const [ofTrain, ofDev] = [train, dev].map((treebank) => coverage(treebank, (word) => kept.has(word)));
  const damage = { file, line: damagedLines[0] };
  const expected = `not a ${input.encoding ?? 'UTF-8'} word and ${counted(size, 'number')}`;
  if (damagedLines.length > kept.size) throw new InputError(`${expected}, and nor are most other lines`, damage);
  if (!store || !(ofTrain > 0)) throw new InputError(`no word of ${train.file} has a vector here`, { file });
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const covered = `cover ${percent(ofTrain)} of the training words and ${percent(ofDev)} of the dev words`;
  const notices: Notice[] = [{ file, message: `these vectors of ${counted(size, 'value')} ${covered}` }];
  if (titled)
    notices.push({ file, line: 1, message: 'the line above the vectors was taken for a title, and left out' });
  if (count !== undefined && found < count) {
    notices.push({
      file,
      message: `the header promises ${counted(count, 'vector')} but there are only ${found}; the file may be cut short`,
    });
  }
  if (damagedLines.length > 0) {
    notices.push({ ...damage, message: `${expected}; ${counted(damagedLines.length, 'such line')} left out` });
  }
  return { vectors: { words: [...kept.keys()], size, values: store.subarray(0, kept.size * size) }, notices };
}
