import { proxy, wrap } from 'comlink';
import { createContext, useContext } from 'react';
import { create } from 'zustand';
import type { Source } from '../../analysis/source.ts';
import { counted, messageOf } from '../../base/errors.ts';
import { Queue } from '../../base/queue.ts';
import type { FileChanges, ImportedFile, ImportProgress, Outline, StudyEditor } from '../../study/outline.ts';
import type { PortableFile } from '../../study/portable/portable-study.ts';
import type { AnalysisWorker } from '../../study/worker-api.ts';
import { BUILT_IN, type Item } from '../storage/item.ts';
import { keep, useKept } from '../storage/kept.ts';
import { aboutOf, studyFiles } from '../storage/shelf.ts';
import { assignSlots } from './slots.ts';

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
  /** What is being read just now. */
  progress?: string;
  /** What last went wrong, until it is dismissed. */
  error?: string;
  /** What was just done that may come as a surprise, perhaps with the way to take it back. */
  remark?: { text: string; undo?(): void };
}

export const useStudies = create<Studies>(() => ({ studies: [], started: false }));

export function showError(error: unknown): void {
  useStudies.setState({ error: messageOf(error), progress: undefined });
}

const thread = new Worker(new URL('../../../workers/analysis.ts', import.meta.url), { type: 'module' });
thread.addEventListener('error', () => showError('The analysis worker stopped. Reload the page.'));
const worker = wrap<AnalysisWorker>(thread);

/** The way to a study in the worker. */
interface Link {
  /** Comlink closes a proxy's channel once the proxy is garbage, even with a call under way, so these are kept. */
  remotes: Promise<[StudyEditor, Source]>;
  /** The kept files that the worker has. */
  files: Map<string, PortableFile>;
  edits: Queue;
}

const links = new Map<string, Link>();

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
  useStudies.setState({ progress: `Reading ${counted(count, 'file')}` });
  // Progress comes on a channel of its own, so its last message may follow the result.
  let running = true;
  const report = (done: number, total: number): void => {
    if (running) useStudies.setState({ progress: `Reading files: ${done} of ${total}` });
  };
  try {
    return await work(proxy(report));
  } finally {
    running = false;
    useStudies.setState({ progress: undefined });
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
  const link: Link = links.get(id) ?? {
    remotes: Promise.all([worker.study(id), worker.source(id)]),
    files: new Map(),
    edits: new Queue(),
  };
  links.set(id, link);
  return link.edits.add(async () => {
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
}

function close(id: string): void {
  links.delete(id);
  worker.close(id);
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
