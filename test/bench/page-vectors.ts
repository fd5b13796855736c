import { appendFileSync, cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../src/base/random.ts';
import { inScratch } from '../command.ts';
import { sharedPath, sharedTreebank } from '../data.ts';
import { drop, goToView, settled } from '../e2e/steps.ts';
import { train } from '../e2e/training-steps.ts';
import { PATIENCE, rendererMegabytes, withPage } from './page.ts';

const [WORDS, SIZE, BLOCK] = [2_000_000, 300, 10_000];

/** word2vec's binary format, with the given words spread among made-up ones. */
function writeVectors(path, words) {
  const random = new Random(1);
  const vector = Buffer.from(new Float32Array(SIZE).map(() => random.next() - 0.5).buffer);
  const stride = Math.floor(WORDS / words.length);
  const entry = (at) => [Buffer.from(`${words[at / stride] ?? `w${at.toString(36)}`} `), vector];
  writeFileSync(path, `${WORDS} ${SIZE}\n`);
  for (let first = 0; first < WORDS; first += BLOCK) {
    appendFileSync(path, Buffer.concat(Array.from({ length: BLOCK }, (_, at) => entry(first + at)).flat()));
  }
}

/** A file of 2M vectors of 300 values (2.4 GB), read in Chromium for the Swedish treebank. */
export const benchPageVectors = () =>
  inScratch(async (scratch) => {
    const folder = join(scratch, 'sv');
    cpSync(sharedPath('data/treebanks/sv'), folder, { recursive: true });
    const { form } = await sharedTreebank('data/treebanks/sv/train.conllu');
    writeVectors(
      join(folder, 'vectors.bin'),
      form.values.filter((word) => !word.includes(' ')),
    );
    return withPage(async (page, url) => {
      await page.goto(url);
      await settled(page);
      await drop(page, folder);
      await goToView(page, 'Train');
      const session = await page.context().browser().newBrowserCDPSession();
      const sizes = [await rendererMegabytes(session)];
      const sampling = setInterval(async () => sizes.push(await rendererMegabytes(session)), 100);
      await train(page, ['+EXT'], 1);
      const start = performance.now();
      await page
        .getByText(/of the training words/)
        .waitFor(PATIENCE)
        .finally(() => clearInterval(sampling));
      return [
        { name: 'page: reading 2M vectors of 300 values', value: (performance.now() - start) / 1000, unit: 's' },
        { name: 'page: memory of the tab before it', value: sizes[0], unit: 'MB' },
        { name: 'page: peak memory of the tab and its workers', value: Math.max(...sizes), unit: 'MB' },
      ];
    });
  });
