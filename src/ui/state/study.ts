import { proxy, wrap } from 'comlink';
import { createContext, useContext } from 'react';
import { create } from 'zustand';
import type { Source } from '../../analysis/source.ts';
import { counted, messageOf } from '../../base/errors.ts';
import type { ImportedFile, NewRun, Outline, StudyEditor } from '../../study/outline.ts';
import type { AnalysisWorker } from '../../study/worker-api.ts';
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
  /** In the order in which they were opened. */
  studies: OpenStudy[];
  /** Whether what the page opens with has been loaded, or has failed to. */
  started: boolean;
  /** What is being read just now. */
  progress?: string;
  /** What last went wrong, until it is dismissed. */
  error?: string;
  /** What the last import did that may come as a surprise. */
  remark?: string;
}

export const useStudies = create<Studies>(() => ({ studies: [], started: false }));

export function showError(error: unknown): void {
  useStudies.setState({ error: messageOf(error), progress: undefined });
}

const thread = new Worker(new URL('../../../workers/analysis.ts', import.meta.url), { type: 'module' });
thread.addEventListener('error', () => showError('The analysis worker stopped. Reload the page.'));
const worker = wrap<AnalysisWorker>(thread);

/** Comlink closes a proxy's channel once the proxy is garbage, even with a call under way, so these are kept. */
const remotes = new Map<string, Promise<[StudyEditor, Source]>>();

/** Changes a study, which is made if its id is new, and shows the result. */
export async function editStudy(
  id: string,
  edit: (editor: StudyEditor) => Promise<Outline>,
  name = id,
): Promise<Outline> {
  const remote = remotes.get(id) ?? Promise.all([worker.study(id), worker.source(id)]);
  remotes.set(id, remote);
  const [editor, source] = await remote;
  const outline = await edit(editor);
  const before = useStudies.getState().studies.find((study) => study.id === id);
  const study = {
    id,
    name,
    source,
    ...before,
    outline,
    slots: assignSlots(outline.systems, before?.slots ?? new Map()),
  };
  useStudies.setState(({ studies }) => ({
    studies: before ? studies.map((other) => (other === before ? study : other)) : [...studies, study],
  }));
  return outline;
}

/** Adds files to a study. With a new id, this opens a study called `name`; `showStudy` then goes to it. */
export async function importFiles(id: string, files: ImportedFile[], name?: string): Promise<Outline> {
  const report = (done: number, total: number): void =>
    useStudies.setState({ progress: `Reading files: ${done} of ${total}` });
  useStudies.setState({ progress: `Reading ${counted(files.length, 'file')}` });
  // Progress comes on a channel of its own, so its last message may follow the result.
  let running = true;
  const onProgress = proxy((done: number, total: number) => running && report(done, total));
  try {
    return await editStudy(id, (editor) => editor.importFiles(files, onProgress), name);
  } finally {
    running = false;
    useStudies.setState({ progress: undefined });
  }
}

export function addRun(id: string, run: NewRun): Promise<Outline> {
  return editStudy(id, (editor) => editor.addRun(run));
}

export const StudyContext = createContext<OpenStudy | undefined>(undefined);

/** The study on show. Views are drawn only while there is one. */
export function useStudy(): OpenStudy {
  const study = useContext(StudyContext);
  if (!study) throw new Error('No study is open.');
  return study;
}
