// What becomes of files that are dropped, picked, or served by `arclens open`.

import { counted } from '../../base/errors.ts';
import { LIMITS } from '../../base/limits.ts';
import { fileKey } from '../../study/file-key.ts';
import { isAbsent } from '../../study/large-vectors.ts';
import type { ImportedFile } from '../../study/outline.ts';
import { hashOf, type PortableStudy } from '../../study/portable/portable-study.ts';
import type { FoundStudies } from '../../study/portable/read-portable.ts';
import { BUILT_IN, type Item, SAMPLE } from '../storage/item.ts';
import { keep, keepProvisionally, loadKept } from '../storage/kept.ts';
import { aboutOf, abouts, isAttachment, studyFiles } from '../storage/shelf.ts';
import { withZipWorker } from '../storage/zip-worker.ts';
import { useActivity, withRetry } from './activity.ts';
import { importUndoably } from './importing.ts';
import { firstView, freeName, newId, openStudy, shownId, startStudy } from './opening.ts';
import { importFiles } from './study.ts';
import { setView, showStudy, useView } from './view.ts';

async function sortOut(files: ImportedFile[]): Promise<FoundStudies> {
  await loadKept();
  if (!files.some(({ path }) => /\.zip$|manifest\.json$/i.test(path))) return { studies: [], rest: files };
  return withZipWorker('Reading files', (worker) => worker.findStudies(files));
}

function asItems(study: string, { name, modelLabelled, files, attachments = [] }: PortableStudy): Item[] {
  return [
    abouts.item(study, '', { name: freeName(name), modelLabelled }),
    ...files.map((file) => studyFiles.item(study, file.path, file)),
    ...attachments.filter(({ kind }) => isAttachment(kind)).map((attachment) => ({ study, ...attachment })),
  ];
}

/** A loose file's path is only its name, so one treebank's `gold.conllu` can take the place of another's. */
function replacementRemark(replaced: Item[]): string {
  const others = replaced.length > 1 ? ` and ${counted(replaced.length - 1, 'other file')}` : '';
  const advice = replaced[0].id.includes('/') ? '' : ' To keep two files of one name, drop their folders.';
  return `Replaced the earlier ${replaced[0].id}${others}.${advice}`;
}

/** A study's zip or folder becomes a study of its own. Other files join it or, without one, the study on show. */
export async function addDropped(files: ImportedFile[]): Promise<void> {
  const { studies, rest } = await withRetry(() => sortOut(files));
  const shown = shownId() ?? SAMPLE;
  const { view } = useView.getState();
  const isAwaited = !BUILT_IN.has(shown) && !aboutOf(shown);
  // A link to a study that this browser does not have gives the view once the files are there.
  const ids = studies.map((_, at) => (isAwaited && at === 0 ? shown : newId()));
  for (const [at, study] of studies.entries()) keep(asItems(ids[at], study));
  const id = ids[0] ?? (aboutOf(shown) ? shown : await startStudy(undefined, isAwaited ? shown : undefined));
  useActivity.setState({ remark: undefined, error: undefined });
  if (rest.length > 0) await importUndoably(id, rest, replacementRemark);
  else await openStudy(id);
  if (id !== shown || (isAwaited && firstView(id) === 'data')) showStudy(id, view === 'data' ? view : firstView(id));
}

/** The same files are the same study, with whatever was since done to it here. Gives its id. */
export async function openServed(files: ImportedFile[]): Promise<string> {
  const contents: string[] = [];
  for (const { path, file, encoding } of files) {
    const key = await (file.size > LIMITS.portableBytes ? fileKey(file, true) : hashOf(file));
    contents.push(`${path} ${key}${encoding ?? ''}\n`);
  }
  const id = (await hashOf(new File(contents, 'list'))).slice(0, 16);
  await loadKept();
  if (!aboutOf(id)) {
    const { studies, rest } = await sortOut(files);
    const name = files[0].path.split('/')[0];
    const [first = { name, files: [] }, ...others] = studies;
    keepProvisionally(asItems(id, first));
    for (const [at, study] of others.entries())
      if (!aboutOf(`${id}-${at + 2}`)) keepProvisionally(asItems(`${id}-${at + 2}`, study));
    if (rest.length > 0) await importFiles(id, rest, keepProvisionally);
  }
  const tooLargeToKeep = files.filter(({ path }) => {
    const kept = studyFiles.of(id).get(path);
    return kept && isAbsent(kept.file);
  });
  await (tooLargeToKeep.length > 0 ? importFiles(id, tooLargeToKeep) : openStudy(id));
  useActivity.setState({ progress: undefined });
  if (location.hash === '') setView({ view: firstView(id) }, { replace: true });
  return id;
}
