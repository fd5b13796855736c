import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeStudyZip } from '../../src/study/portable/write-portable.ts';
import { Study } from '../../src/study/study.ts';
import { BIN, inScratch } from '../command.ts';
import { fileAt } from '../data.ts';
import { SCORED, SEARCH, type Size, writeInputs } from './inputs.ts';
import { isOnPath, measure } from './measure.ts';

interface Job {
  name: string;
  /** The arguments of `arclens`, and the peer's whole command, for a shell in the folder of inputs. */
  ours: string;
  peer?: string;
}

const ONE = 'scored/gold.conllu scored/Stanford.conllu';
const TRAIN = 'ru/train.conllu --dev ru/dev.conllu --preset small --epochs 1';

/** In order: some read what an earlier one wrote. */
const JOBS: Job[] = [
  { name: 'Score one output', ours: `eval -v ${ONE}`, peer: `udeval -v ${ONE}` },
  { name: 'Break down three by every dimension', ours: 'eval scored --by all' },
  { name: 'Compare them, with p-values by tag', ours: 'eval scored --baseline Uppsala --intervals --by upos' },
  { name: 'Search', ours: `eval scored --search '${SEARCH}'` },
  { name: 'Export a report', ours: 'eval scored --by all --format json' },
  { name: 'Open a saved study', ours: 'eval study.zip' },
  {
    name: 'Train a tagger',
    ours: 'tagger train tagged.tt --out sv.tagger',
    peer: 'hunpos-train sv.hunpos < tagged.tt',
  },
  { name: 'Tag tokens', ours: 'tagger tag sv.tagger < tokens.txt', peer: 'hunpos-tag sv.hunpos < tokens.txt' },
  { name: 'Tag raw text', ours: 'tagger tag sv.tagger raw.txt --text' },
  { name: 'Cross-validate the tagger', ours: 'tagger evaluate tagged.tt' },
  { name: 'Bootstrap', ours: 'bootstrap tagged.tt --raw raw.txt --out out' },
  { name: 'Train vectors', ours: 'vectors train vectors.txt --out sv.vec' },
  { name: 'Train a parser', ours: `parser train ${TRAIN} --out ru.model` },
  { name: 'Parse CoNLL-U', ours: 'parser parse sv sentences.conllu' },
  { name: 'Parse raw text', ours: 'parser parse sv sentences.txt' },
];

async function saveStudy(folder: string) {
  const study = new Study();
  await study.importFiles(SCORED.map((path) => ({ path, file: fileAt(join(folder, path)) })));
  const zip = await writeStudyZip({ name: 'bench', files: await study.portableFiles() });
  writeFileSync(join(folder, 'study.zip'), Buffer.from(await zip.arrayBuffer()));
}

/** Every command as a whole process on one core. Small jobs are the fastest of three runs. */
export const benchCommands = (size: Size) =>
  inScratch(async (folder) => {
    writeInputs(folder, size);
    await saveStudy(folder);
    const once = (command: string) => {
      // An experiment would find its results there.
      rmSync(join(folder, 'out'), { recursive: true, force: true });
      return measure(['sh', '-c', `exec ${command}`], { oneCore: true, folder });
    };
    const fastest = (command: string) =>
      Array.from({ length: size === 'small' ? 3 : 1 }, () => once(command)).sort((a, b) => a.seconds - b.seconds)[0];
    return JOBS.flatMap(({ name, ours, peer }) => {
      const own = fastest(`'${process.execPath}' '${BIN}' ${ours}`);
      const other = peer && isOnPath(peer.split(' ')[0]) ? fastest(peer) : undefined;
      return [
        { name: `${name}, ${size}`, value: own.seconds, unit: 's', peer: other?.seconds },
        { name: '… peak memory', value: own.megabytes, unit: 'MB', peer: other?.megabytes },
      ];
    });
  });
