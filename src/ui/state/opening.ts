import { proxy } from 'comlink';
import * as z from 'zod/mini';
import { counted } from '../../base/errors.ts';
import type { ImportedFile, Outline } from '../../study/outline.ts';
import { editStudy, importFiles, type OpenStudy, useStudies } from './study.ts';
import { setView, showStudy, useView } from './view.ts';

export const SAMPLE = 'sample';
export const OWN = 'own';
const OWN_NAME = 'My study';

const openedList = z.object({ files: z.array(z.object({ path: z.string(), url: z.string() })) });

/** A file from the page's own server. */
export async function fetchFile(url: string, path = url): Promise<File> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${path} could not be loaded (status ${response.status}).`);
  return new File([await response.blob()], path.slice(path.lastIndexOf('/') + 1));
}

/** The study that the address names, if it is open. */
export function chosenStudy(studies: OpenStudy[], id: string): OpenStudy | undefined {
  return id === '' ? studies[0] : studies.find((study) => study.id === id);
}

export async function loadSample(): Promise<void> {
  if (chosenStudy(useStudies.getState().studies, SAMPLE)) return;
  const getFile = proxy((path: string) => fetchFile(`./sample/${path}`));
  await editStudy(SAMPLE, (editor) => editor.loadSample(getFile), 'Sample');
}

/** Charts if there is anything to chart; otherwise the files, which say what is missing. */
function firstView({ contents }: Outline): string {
  return contents.systems.length > 0 ? 'overview' : 'data';
}

/** Opens the files that `arclens open` was given, or else the sample. */
export async function openFirstStudy(): Promise<void> {
  const { files } = openedList.parse(await (await fetch('./opened.json')).json());
  if (files.length > 0) {
    useStudies.setState({ progress: 'Loading files' });
    const loading = files.map(async ({ path, url }) => ({ path, file: await fetchFile(url, path) }));
    const outline = await importFiles(OWN, await Promise.all(loading), OWN_NAME);
    if (location.hash === '') setView({ view: firstView(outline) }, { replace: true });
  }
  if (files.length === 0 || useView.getState().study === SAMPLE) await loadSample();
}

/** A loose file's path is only its name, so one treebank's `gold.conllu` can take the place of another's. */
function replacementRemark(files: ImportedFile[]): string | undefined {
  const earlier = new Set(chosenStudy(useStudies.getState().studies, OWN)?.outline.files.map(({ path }) => path));
  const replaced = files.filter(({ path }) => earlier.has(path));
  if (replaced.length === 0) return undefined;
  const others = replaced.length > 1 ? ` and ${counted(replaced.length - 1, 'other file')}` : '';
  return `Replaced the earlier ${replaced[0].path}${others}. To keep two files of one name, drop their folders.`;
}

/** Files that were dropped or picked. They never join the sample, but start the user's own study. */
export async function addFiles(files: ImportedFile[]): Promise<void> {
  if (files.length === 0) return;
  const { study: named, view } = useView.getState();
  const shown = chosenStudy(useStudies.getState().studies, named);
  const remark = replacementRemark(files);
  const outline = await importFiles(OWN, files, OWN_NAME);
  useStudies.setState({ remark });
  // After a reload the address still describes the view of these files.
  if (!shown && named === OWN && firstView(outline) !== 'data') return;
  if (shown?.id !== OWN) showStudy(OWN, view === 'data' ? view : firstView(outline));
}
