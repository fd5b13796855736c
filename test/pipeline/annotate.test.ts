import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { formatNotice } from '../../src/base/errors.ts';
import { startWasm } from '../../src/neural/backend.ts';
import { annotateSentences, readAnnotatable } from '../../src/pipeline/annotate.ts';
import { LoadedModel } from '../../src/pipeline/model.ts';
import { readModel } from '../../src/pipeline/model-file.ts';
import { conlluText } from '../conllu-text.ts';

let model: LoadedModel;
beforeAll(async () => {
  await startWasm();
  model = new LoadedModel(readModel(readFileSync(join(import.meta.dirname, 'version-1-hmm.model')), 'toy'));
});

const read = (sentence, options) => readAnnotatable(new File([conlluText(sentence)], 'in.conllu'), model, options);

describe('a file’s own tags', () => {
  it('are kept only on request', async () => {
    const tagsWith = async (options) => {
      const [{ conllu }] = await annotateSentences(model, await read('otter/VERB found/NOUN', options), options);
      return conllu.match(/[A-Z]{4}/g);
    };
    expect(await tagsWith({ keepTags: true })).toEqual(['VERB', 'NOUN']);
    expect(await tagsWith({})).toEqual(['NOUN', 'VERB']);
  });

  it('are refused if they are of another tagset', async () => {
    await expect(read('the/DT otter/NN found/VERB', { keepTags: true })).rejects.toThrow(
      'in.conllu:1: the model does not know the tag of 2 words ("DT", "NN"). Let it tag',
    );
  });

  it('are reported if a few are strange or missing', async () => {
    const { notices } = await read('the/DET otter/NOUN found/VERB a/DET map ./PUNC', { keepTags: true });
    expect(notices.map(formatNotice)).toEqual([
      'in.conllu:5: the model does not know the tag of 2 words ("_", "PUNC")',
    ]);
  });
});

it('says so when it takes a text for tokenised unasked', async () => {
  const noticesOf = async (format) =>
    (await readAnnotatable(new File(['Well , yes .'], 'in.txt'), model, { format })).notices.map(formatNotice);
  expect(await noticesOf(undefined)).toEqual([expect.stringContaining('in.txt: this looks tokenised')]);
  expect(await noticesOf('tokenised')).toEqual([]);
});
