// Writes the study of portable.test.ts for a new format version, from the sample's sentences:
//     npm run build && npx tsx test/study/store-study.ts VERSION
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { openStudy } from '../../src/cli/open-study.ts';
import { writeStudyZip } from '../../src/study/portable/write-portable.ts';
import { arclens, inScratch } from '../command.ts';

const stored = join(import.meta.dirname, `version-${process.argv[2]}`);
await inScratch(async (folder) => {
  const sentences = readFileSync(resolve('public/sample/en/gold.conllu'), 'utf8').split(/(?<=\n\n)/);
  writeFileSync(join(folder, 'train.conllu'), sentences.slice(0, 40).join(''));
  writeFileSync(join(folder, 'dev.conllu'), sentences.slice(40, 50).join(''));
  writeFileSync(join(folder, 'folded.conllu'), sentences.slice(50, 60).join(''));
  const sizes = { wordSize: 4, charSize: 4, charLstmSize: 4, posSize: 8, lstmSize: 8, lstmLayers: 1, mlpSize: 12 };
  const listed = {
    name: 'Stored',
    treebanks: [
      { name: 'English', train: 'train.conllu', dev: 'dev.conllu' },
      { name: 'Folded', train: 'folded.conllu', folds: 2 },
    ],
    systems: [{ system: '-EXT', seeds: [3] }],
    ...{ epochs: 12, batchWords: 40, rate: 0.03, ...sizes },
  };
  writeFileSync(join(folder, 'study.json'), JSON.stringify(listed));
  const out = join(folder, 'out');
  console.error(arclens(['study', 'run', join(folder, 'study.json'), '--out', out]).stdout);
  const attachments = [{ kind: 'note', id: 'a', value: { text: new File(['kept'], 'note.txt') } }];
  const zip = await writeStudyZip({ ...(await openStudy(out)), modelLabelled: true, attachments });
  writeFileSync(`${stored}.zip`, Buffer.from(await zip.arrayBuffer()), { flag: 'wx' });
});
