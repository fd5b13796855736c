import * as z from 'zod/mini';
import { messageOf } from '../../base/errors.ts';
import type { ImportedFile, Outline, StudyEditor } from '../../study/outline.ts';
import { PACKED_SAMPLE } from '../../study/sample.ts';
import { PAPER_SYSTEMS } from '../../study/systems.ts';
import { BUILT_IN, PAPER, SAMPLE } from '../storage/item.ts';
import { loadKept, useKept } from '../storage/kept.ts';
import { type About, aboutOf, abouts, listStudies, ORDER } from '../storage/shelf.ts';
import { showError, showRemark, useActivity } from './activity.ts';
import { fetchFile } from './fetch-file.ts';
import { editStudy, openStudyOf, useStudies } from './study.ts';
import { setView, showStudy, useView } from './view.ts';

const LAST_STUDY = 'arclens.study';

const openedList = z.object({
  files: z.array(z.object({ path: z.string(), url: z.string(), encoding: z.optional(z.string()) })),
});

/** The id of the study that the address names. */
export function shownId(): string | undefined {
  return useView.getState().study || useStudies.getState().home;
}

/** Fetches a built-in study, while the analysis worker may still be starting. Gives the edit that reads it. */
async function fetchBuiltIn(id: string): Promise<(editor: StudyEditor) => Promise<Outline>> {
  if (id === SAMPLE) {
    const sample = await fetchFile(`./${PACKED_SAMPLE}`);
    return (editor) => editor.loadSample(sample);
  }
  const path = `${id}.json`;
  const file = await fetchFile(`./studies/${path}`);
  return (editor) => editor.importFiles([{ path, file }]);
}

/** Has the analysis worker read a study, if there is one of that id. */
export async function openStudy(id: string): Promise<void> {
  if (BUILT_IN.has(id)) {
    if (!openStudyOf(id)) await editStudy(id, await fetchBuiltIn(id));
    return;
  }
  await loadKept();
  if (aboutOf(id)) await editStudy(id);
}

/** `My study`, then `My study 2`. */
export function freeName(wanted: string): string {
  const taken = new Set(listStudies().map(({ name }) => name));
  let name = wanted;
  for (let copy = 2; taken.has(name); copy++) name = `${wanted} ${copy}`;
  return name;
}

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (number) => number.toString(36)).join('');
}

/** Makes an empty study, and gives its id. */
export async function startStudy(name = 'My study', id = newId(), more: Omit<About, 'name'> = {}): Promise<string> {
  await loadKept();
  abouts.put(id, '', { ...more, name: freeName(name) });
  return id;
}

export async function showNewStudy(): Promise<void> {
  showStudy(await startStudy(), 'data');
}

/** The variants of its eight systems start switched off, or the other views would keep to the languages that they have. */
export async function showPaper(): Promise<void> {
  await openStudy(PAPER);
  const isVariant = (system: string): boolean => !PAPER_SYSTEMS.some(({ name }) => name === system);
  showStudy(PAPER, 'paper', openStudyOf(PAPER)?.outline.systems.filter(isVariant));
}

/** Files that were dropped or picked. They join the study on show, but never a built-in one. */
export async function addFiles(files: ImportedFile[]): Promise<void> {
  if (files.length > 0) await (await import('./adding.ts')).addDropped(files).catch(showError);
}

const OFFLINE =
  'The server cannot be reached, so this is the browser’s copy of arclens, with the studies that it keeps.';

async function servedFiles(): Promise<z.infer<typeof openedList>['files']> {
  const response = await fetch('./opened.json').catch(() => undefined);
  if (response) return openedList.parse(await response.json()).files;
  showRemark(OFFLINE);
  return [];
}

/** The files that `arclens open` was given, or else the sample. With an empty address, the study that was last on show. */
async function findHome(): Promise<string> {
  const files = await servedFiles();
  if (files.length > 0) {
    useActivity.setState({ progress: 'Loading files' });
    const loading = files.map(async ({ path, url, encoding }) => ({
      path,
      encoding,
      file: await fetchFile(url, path),
    }));
    return (await import('./adding.ts')).openServed(await Promise.all(loading));
  }
  const last = localStorage.getItem(LAST_STUDY) ?? SAMPLE;
  if (location.hash === '' && !BUILT_IN.has(last)) {
    await openStudy(last);
    if (aboutOf(last)) setView({ study: last, view: firstView(last) }, { replace: true });
  }
  return SAMPLE;
}

/** Charts if there is anything to chart; otherwise the files, which say what is missing. */
export function firstView(id: string): string {
  return openStudyOf(id)?.outline.contents.systems.length ? 'overview' : 'data';
}

export async function openShown(): Promise<void> {
  const id = shownId();
  if (id === undefined) return;
  useStudies.setState({ failure: undefined });
  try {
    await openStudy(id);
  } catch (error) {
    if (id !== shownId() || openStudyOf(id)) throw error;
    useStudies.setState({ failure: messageOf(error) });
  }
  if (id === shownId() && openStudyOf(id)) localStorage.setItem(LAST_STUDY, id);
}

/** Opens the study that the address names, now and from now on, and takes up the work that was left unfinished. */
export async function start(): Promise<void> {
  useView.subscribe(({ study }, before) => study !== before.study && openShown());
  useActivity.subscribe(({ stopped }, before) => before.stopped && !stopped && openShown());
  useKept.subscribe(({ studies }) => {
    if ([...studies.values()].some((items) => items.get(ORDER)?.size)) import('../jobs/orders.ts');
    const id = shownId();
    if (id !== undefined && aboutOf(id) && !openStudyOf(id)) openShown();
  });
  let home = SAMPLE;
  try {
    home = await findHome();
  } finally {
    useStudies.setState({ home });
    // The sample does not wait for the database.
    await openShown().finally(() => loadKept().then(() => useStudies.setState({ started: true })));
  }
}
