import { proxy } from 'comlink';
import { createContext, useContext } from 'react';
import { create } from 'zustand';
import type { Source } from '../../analysis/source.ts';
import { counted } from '../../base/errors.ts';
import { Queue } from '../../base/queue.ts';
import type { FileChanges, ImportedFile, ImportProgress, Outline, StudyEditor } from '../../study/outline.ts';
import type { PortableFile } from '../../study/portable/portable-study.ts';
import type { AnalysisWorker } from '../../study/worker-api.ts';
import { BUILT_IN, type Item } from '../storage/item.ts';
import { keep, useKept } from '../storage/kept.ts';
import { aboutOf, studyFiles } from '../storage/shelf.ts';
import { useActivity } from './activity.ts';
import { assignSlots } from './slots.ts';
import { WatchedWorker } from './watched-worker.ts';

export interface OpenStudy {
  id: string;
  name: string;
  outline: Outline;
  source: Source;
  /** Per system, the number of its colour and marker. */
  slots: ReadonlyMap<string, number>;
}

interface Studies {
  /** Those whose files the analysis worker has read. */
  studies: OpenStudy[];
  /** The study that an address without one means: the files that `arclens open` was given, or the sample. */
  home?: string;
  /** Whether the stored studies have been listed, or have failed to be. */
  started: boolean;
  /** Why the study that the address names could not be opened. */
  failure?: string;
}

export const useStudies = create<Studies>(() => ({ studies: [], started: false }));

/** The way to a study in the worker. */
interface Link {
  worker: WatchedWorker<AnalysisWorker>;
  /** Comlink closes a proxy's channel once the proxy is garbage, even with a call under way, so these are kept. */
  remotes: Promise<[StudyEditor, Source]>;
  /** The kept files that the worker has. */
  files: Map<string, PortableFile>;
  edits: Queue;
}

const links = new Map<string, Link>();
let analysis: WatchedWorker<AnalysisWorker> | undefined = startAnalysis();

/** All that it holds can be read again from what is kept, so when it dies its studies are merely closed. */
function startAnalysis(): WatchedWorker<AnalysisWorker> {
  const thread = new Worker(new URL('../../../workers/analysis.ts', import.meta.url), { type: 'module' });
  return new WatchedWorker(thread, ({ message }) => {
    analysis = undefined;
    links.clear();
    useActivity.setState({ stopped: message, progress: undefined });
    useStudies.setState({ studies: [] });
  });
}

function linkTo(id: string): Link {
  analysis ??= startAnalysis();
  const worker = analysis;
  const remotes = Promise.all([worker.remote.study(id), worker.remote.source(id)]);
  return { worker, remotes, files: new Map(), edits: new Queue() };
}

export function openStudyOf(id: string): OpenStudy | undefined {
  return useStudies.getState().studies.find((study) => study.id === id);
}

function publish(id: string, source: Source, outline: Outline): void {
  const name = BUILT_IN.get(id) ?? aboutOf(id)?.name;
  const before = openStudyOf(id);
  if (name === undefined || (before?.name === name && before.outline === outline)) return;
  const study = { id, name, source, outline, slots: assignSlots(outline.systems, before?.slots ?? new Map()) };
  useStudies.setState(({ studies }) => ({ studies: [...studies.filter((other) => other !== before), study] }));
}

/** Shows how many files `work` has read. */
async function withProgress(count: number, work: (onProgress: ImportProgress) => Promise<Outline>): Promise<Outline> {
  useActivity.setState({ progress: `Reading ${counted(count, 'file')}` });
  // Progress comes on a channel of its own, so its last message may follow the result.
  let running = true;
  const report = (done: number, total: number): void => {
    if (running) useActivity.setState({ progress: `Reading files: ${done} of ${total}` });
  };
  try {
    return await work(proxy(report));
  } finally {
    running = false;
    useActivity.setState({ progress: undefined });
  }
}

function note({ files }: Link, changes: FileChanges): void {
  for (const [path, file] of changes) file ? files.set(path, file) : files.delete(path);
}

/** Gives the worker what is kept of a study and new to it: all at first, then what Undo or another tab has changed. */
async function catchUp(id: string, link: Link, editor: StudyEditor): Promise<Outline> {
  const kept = studyFiles.of(id);
  const paths = [...new Set([...link.files.keys(), ...kept.keys()])];
  const changes: FileChanges = new Map(
    paths.filter((path) => link.files.get(path) !== kept.get(path)).map((path) => [path, kept.get(path)]),
  );
  const shown = openStudyOf(id)?.outline;
  if (!shown && aboutOf(id)?.modelLabelled) await editor.markModelLabelled();
  if (changes.size === 0) return shown ?? editor.outline();
  const outline = await withProgress(changes.size, (onProgress) => editor.restore(changes, onProgress));
  note(link, changes);
  return outline;
}

/**
 * Opens a kept or built-in study, changes it if there is an `edit`, and shows the result. `store` gets the items
 * that have changed.
 */
export function editStudy(
  id: string,
  edit?: (editor: StudyEditor) => Promise<Outline>,
  store: (changes: Item[]) => void = keep,
): Promise<Outline> {
  const link = links.get(id) ?? linkTo(id);
  links.set(id, link);
  if (useActivity.getState().stopped) useActivity.setState({ stopped: undefined });
  const turn = link.edits.add(async () => {
    const [editor, source] = await link.remotes;
    let outline = BUILT_IN.has(id) ? undefined : await catchUp(id, link, editor);
    if (edit) outline = await edit(editor);
    if (edit && !BUILT_IN.has(id)) {
      const changes = await editor.takeChanges();
      note(link, changes);
      store(Array.from(changes, ([path, file]) => studyFiles.item(id, path, file)));
    }
    outline ??= await editor.outline();
    if (links.get(id) === link) publish(id, source, outline);
    return outline;
  });
  return link.worker.watch(turn);
}

function close(id: string): void {
  links.get(id)?.worker.remote.close(id);
  links.delete(id);
  useStudies.setState(({ studies }) => ({ studies: studies.filter((study) => study.id !== id) }));
}

useKept.subscribe(({ studies }, before) => {
  for (const id of links.keys()) {
    if (BUILT_IN.has(id) || studies.get(id) === before.studies.get(id)) continue;
    if (aboutOf(id)) editStudy(id);
    else close(id);
  }
});

/** Adds files to a study. */
export function importFiles(id: string, files: ImportedFile[], store?: (changes: Item[]) => void): Promise<Outline> {
  const read = (editor: StudyEditor): Promise<Outline> =>
    withProgress(files.length, (onProgress) => editor.importFiles(files, onProgress));
  return editStudy(id, read, store);
}

export const StudyContext = createContext<OpenStudy | undefined>(undefined);

/** The study on show. Views are drawn only while there is one. */
export function useStudy(): OpenStudy {
  const study = useContext(StudyContext);
  if (!study) throw new Error('No study is open.');
  return study;
}
