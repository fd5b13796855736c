import { dirname, isAbsolute, join } from 'node:path';
import { InputError } from '../base/errors.ts';
import { asInput } from '../base/input.ts';
import { inUtf8 } from '../base/lines.ts';
import { readConllu } from '../corpus/read-conllu.ts';
import { joinedFile } from '../corpus/write-conllu.ts';
import type { RunPlan } from '../jobs/plan.ts';
import { fileKey } from '../study/file-key.ts';
import type { Cell } from '../study/study-file/cells.ts';
import type { TreebankEntry } from '../study/study-file/schema.ts';
import { DEFAULT_VECTOR_SETTINGS } from '../study/training-settings.ts';
import { diskFile, diskFileIfThere } from './disk-file.ts';
import { writeBlob } from './files.ts';
import { WORK } from './folder-lock.ts';
import { holds } from './places.ts';
import { printNotices } from './print.ts';
import { UdCache } from './ud-cache.ts';

type Data = Pick<RunPlan, 'files' | 'rawText' | 'folds'>;

interface Sets {
  train: File[];
  dev?: File;
  test?: File;
}

/** A file that was made here is kept on disk, where a cluster's nodes can read it. */
async function onDisk(file: File, folder: string, name?: string): Promise<File> {
  const location = join(folder, `${await fileKey(file)}.conllu`);
  if (!(await diskFileIfThere(location))) await writeBlob(location, file);
  return diskFile(location, name);
}

async function joinParts(parts: File[], out: string): Promise<File> {
  if (parts.length === 1) return parts[0];
  const treebanks = await Promise.all(parts.map(readConllu));
  printNotices(treebanks.flatMap(({ notices }) => notices));
  return onDisk(joinedFile(treebanks, ''), join(out, WORK, 'joined'));
}

/** A cross-validation is over the training and dev sets, or over the test set if that is all there is. */
async function udSets(cache: UdCache, { test, folds }: TreebankEntry): Promise<Sets> {
  const { repository, release, files } = cache.treebank;
  const refuse = (cause: string): never => {
    throw new InputError(`release ${release} of ${repository} has no ${cause}`);
  };
  const lacks = (wanted: string): boolean => !files.some(({ set }) => set === wanted);
  if (folds) {
    const seen = [...(await cache.files('train')), ...(await cache.files('dev'))];
    return { train: seen.length > 0 ? seen : await cache.files('test') };
  }
  for (const set of (test ? ['train'] : ['train', 'dev']).filter(lacks))
    refuse(`${set} set. To cross-validate it, add "folds": 5.`);
  if (test === true && lacks('test')) refuse(`test set${release === '2.0' ? '. The release "2.0-test" adds it.' : ''}`);
  return {
    train: await cache.files('train'),
    dev: (await cache.files('dev'))[0],
    test: test === true ? (await cache.files('test'))[0] : undefined,
  };
}

async function loadData(treebank: TreebankEntry, studyFile: string, out: string): Promise<Data> {
  const open = async (path: string, encoding?: string): Promise<File> => {
    const location = isAbsolute(path) ? path : join(dirname(studyFile), path);
    if (holds(out, location)) {
      throw new InputError('this lies in the output folder, whose files get replaced. Move it out.', {
        file: location,
      });
    }
    const file = await diskFile(location);
    if (!encoding) return file;
    const copy = await inUtf8(asInput(file, location, encoding));
    return onDisk(copy, join(out, WORK, 'utf-8'), location);
  };
  const openAll = (paths: string | string[] | undefined, encoding?: string): Promise<File[]> =>
    Promise.all([paths ?? []].flat().map((path) => open(path, encoding)));
  const openIf = async (path: unknown, encoding?: string): Promise<File | undefined> =>
    typeof path === 'string' ? open(path, encoding) : undefined;
  const { ud, release, folds, vectors, encoding } = treebank;
  const { text, encoding: ofText, ...settings } = typeof vectors === 'object' ? vectors : {};
  const rawText = text && { files: await openAll(text, ofText), settings: { ...DEFAULT_VECTOR_SETTINGS, ...settings } };
  const others = { vectors: await openIf(vectors), tagged: await openIf(treebank.tagged, encoding) };
  const { train, dev, test }: Sets =
    ud && release
      ? await udSets(await UdCache.open(out, ud, release), treebank)
      : { train: await openAll(treebank.train, encoding), dev: await openIf(treebank.dev, encoding) };
  const sets = { train: await joinParts(train, out), dev, test: test ?? (await openIf(treebank.test, encoding)) };
  return { folds, rawText: rawText || undefined, files: { ...sets, ...others } };
}

/** Finds or downloads the files of each run. */
export async function planRuns(cells: Cell[], studyFile: string, out: string): Promise<RunPlan[]> {
  const loaded = new Map<TreebankEntry, Data>();
  const plans: RunPlan[] = [];
  for (const { treebank, ...cell } of cells) {
    const data = loaded.get(treebank) ?? (await loadData(treebank, studyFile, out));
    loaded.set(treebank, data);
    plans.push({ ...cell, ...data, treebank: treebank.name, backend: 'wasm' });
  }
  return plans;
}
