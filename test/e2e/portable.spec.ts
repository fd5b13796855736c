import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { arclens, BIN, inScratch } from '../command.ts';
import { toyText } from '../toy.ts';
import { expect, exported, goToView, start, startDrop, test } from './steps.ts';
import { savedModels, train } from './training-steps.ts';

const MANIFEST = 'arclens-manifest.json';

function runStudy(folder: string) {
  const { status, stderr } = arclens(['study', 'run', join(folder, 'study.json'), '--out', join(folder, 'out')]);
  expect(status, stderr).toBe(0);
  return JSON.parse(readFileSync(join(folder, 'out', MANIFEST), 'utf8'));
}

function writeAll(folder: string, files: Record<string, string | Uint8Array>) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** The key and the hashes of each trained run. */
const runsOf = ({ files }) =>
  Object.fromEntries(
    files
      .filter(({ record }) => record)
      .map(({ stated, record, file, model }) => [stated.system, [record.key, file.sha256, model.sha256]]),
  );

test('a study goes from the command line to the page and back, and both train the same models', ({ page }) =>
  inScratch(async (folder) => {
    const treebanks = [{ name: 'toy', train: 'train.conllu', dev: 'dev.conllu' }];
    writeAll(folder, {
      'train.conllu': toyText(40),
      'dev.conllu': toyText(12, 2),
      'study.json': JSON.stringify({ name: 'Travels', treebanks, systems: ['BASELINE'], preset: 'small', epochs: 2 }),
    });
    const first = runsOf(runStudy(folder));

    const server = spawn(process.execPath, [BIN, 'open', join(folder, 'out'), '--no-browser', '--port', '0']);
    try {
      await page.goto(String(await once(server.stdout, 'data')).trim());
      await expect(page.getByRole('button', { name: 'Study: Travels' })).toBeVisible();
      await goToView(page, 'Train');
      await train(page, ['BASELINE', '+POS'], 2, { Backend: 'wasm' });
      await expect(page.getByText('Skipped 1 run')).toBeVisible();
      await expect(savedModels(page)).toHaveCount(2, { timeout: 90_000 });
      const saving = page.waitForEvent('download');
      await page.getByRole('button', { name: 'Study file' }).click();
      writeAll(join(folder, 'again'), unzipSync(readFileSync(await (await saving).path())));
      writeAll(folder, { 'back.zip': (await exported(page.getByRole('banner'), /^Study/)).bytes });
    } finally {
      server.kill();
    }

    const back = JSON.parse(strFromU8(unzipSync(readFileSync(join(folder, 'back.zip')))[MANIFEST]));
    expect(runsOf(back)).toEqual({ ...first, '+POS': expect.anything() });
    expect(runsOf(runStudy(join(folder, 'again')))).toEqual(runsOf(back));
    const [ofZip, ofFolder] = ['back.zip', 'again/out'].map((study) => arclens(['eval', join(folder, study)]).stdout);
    expect(ofZip).toContain('+POS');
    expect(ofZip).toBe(ofFolder);

    await start(page);
    await startDrop(page, [join(folder, 'again/out')]);
    await expect(page.getByRole('button', { name: 'Study: Travels' })).toBeVisible();
    await goToView(page, 'Train');
    await expect(savedModels(page)).toHaveCount(2);
  }));
