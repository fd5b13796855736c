import { expect, test } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { readBatches } from '../../src/corpus/read-batches.ts';
import { writeConllu } from '../../src/corpus/write-conllu.ts';
import { writeTagged } from '../../src/corpus/write-tagged.ts';
import { toyText } from '../toy.ts';

/** The text, arriving in pieces of random sizes. */
function trickle(text: string, seed: number, most: number) {
  const random = new Random(seed);
  const bytes = new TextEncoder().encode(text);
  let at = 0;
  const pull = (controller: ReadableStreamDefaultController<Uint8Array<ArrayBuffer>>) => {
    const start = at;
    at += 1 + random.below(most);
    if (start < bytes.length) controller.enqueue(bytes.slice(start, at));
    else controller.close();
  };
  return { name: 'pipe', stream: () => new ReadableStream({ pull }) };
}

const CONLLU = toyText(40).replaceAll('\n\n1\t', '\n\n# text = å\n1\t');
const TAGGED = 'så\tADV\n#\tSYM\tmore\n\n%% note\n1\tNUM\n\n'.repeat(30);

test.each([
  ['CoNLL-U', CONLLU],
  ['one token a line', TAGGED],
])('%s is the same however it is cut up', async (_, text) => {
  for (let seed = 1; seed <= 30; seed++) {
    const batches: string[] = [];
    await readBatches(
      trickle(seed % 2 ? text : text.replaceAll('\n', '\r\n'), seed, 5 * seed),
      ({ format, treebank }) => {
        const tagged = () => new TextDecoder().decode(writeTagged(treebank, treebank.upos));
        batches.push(format === 'conllu' ? [...writeConllu(treebank)].join('') : tagged());
      },
    );
    expect(batches.join('')).toBe(text);
    expect(batches.length).toBeGreaterThan(3);
  }
});

test.each([CONLLU, TAGGED])('a fault in a later batch is refused with its own line (%#)', async (text) => {
  const line = text.split('\n').length;
  await expect(readBatches(trickle(`${text}\tX\n`, 1, 50), () => undefined)).rejects.toThrow(`pipe:${line}: `);
});
