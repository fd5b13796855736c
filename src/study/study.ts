import type { Source } from '../analysis/source.ts';
import { InputError } from '../base/errors.ts';
import { readConllu } from '../corpus/read-conllu.ts';
import { type Assembly, assemble } from './assemble.ts';
import { type Entry, readEntries, readEntry } from './entry.ts';
import type { Assignment, ImportedFile, ImportProgress, NewRun, Outline, StudyEditor } from './outline.ts';
import { readSample } from './sample.ts';

/** A source that passes each query to whichever source is current. */
function following(current: () => Source): Source {
  return {
    contents: () => current().contents(),
    breakdown: (query) => current().breakdown(query),
    crossBreakdown: (query) => current().crossBreakdown(query),
    metricTable: (query) => current().metricTable(query),
    intervals: (query) => current().intervals(query),
    pairwise: (query) => current().pairwise(query),
    agreement: (query) => current().agreement(query),
    oracle: (query) => current().oracle(query),
    confusion: (query) => current().confusion(query),
    patterns: (query) => current().patterns(query),
    slices: (query) => current().slices(query),
    causes: (query) => current().causes(query),
    sentences: (query) => current().sentences(query),
    trees: (query) => current().trees(query),
    suspects: (query) => current().suspects(query),
    conllu: (query) => current().conllu(query),
    report: (query) => current().report(query),
  };
}

/** A name that is left empty goes back to being guessed. */
function restated(stated: Partial<Assignment>, change: Partial<Assignment>): Partial<Assignment> {
  if (change.seed !== undefined && !Number.isInteger(change.seed)) throw new InputError('A seed is a whole number.');
  const { treebank, system, ...rest } = { ...stated, ...change };
  return {
    ...rest,
    ...(treebank?.trim() && { treebank: treebank.trim() }),
    ...(system?.trim() && { system: system.trim() }),
  };
}

/** Treebanks × systems × seeds. All that it keeps is its files and what was said of them; the rest follows. */
export class Study implements StudyEditor {
  /** It follows the study as that changes. */
  readonly source = following(() => this.assembly.source);
  private entries = new Map<string, Entry>();
  private assembly: Assembly = assemble([]);
  private revision = 0;
  private modelLabelled = false;
  private lastChange: Promise<unknown> = Promise.resolve();

  async outline(): Promise<Outline> {
    await this.lastChange;
    return this.describe();
  }

  importFiles(files: ImportedFile[], onProgress?: ImportProgress): Promise<Outline> {
    return this.change(async (entries) => {
      for (const entry of await readEntries(files, onProgress)) {
        entries.set(entry.path, { ...entry, stated: entries.get(entry.path)?.stated ?? {} });
      }
    });
  }

  editFile(path: string, change: Partial<Assignment>): Promise<Outline> {
    return this.change((entries) => {
      const restate = (path: string, change: Partial<Assignment>): void => {
        const entry = entries.get(path);
        if (!entry) throw new InputError('this file is no longer in the study', { file: path });
        entries.set(path, { ...entry, stated: restated(entry.stated, change) });
      };
      const { files } = this.assembly;
      const renamed = files.find((row) => row.path === path && row.role === 'gold' && change.treebank !== undefined);
      for (const row of files.filter(({ treebank }) => treebank === renamed?.treebank))
        restate(row.path, { treebank: change.treebank });
      restate(path, change);
    });
  }

  removeFiles(paths: string[]): Promise<Outline> {
    return this.change((entries) => {
      for (const path of paths) entries.delete(path);
    });
  }

  addRun({ treebank, system, seed, file, runnersUp = [], trained, model }: NewRun): Promise<Outline> {
    return this.change(async (entries) => {
      const path = `trained/${treebank}/${system}/seed-${seed}.conllu`;
      const entry = await readEntry({ path, file }, { role: 'output', treebank, system, seed });
      for (const run of this.assembly.runs) {
        if (run.treebank === treebank && run.system === system && run.seed === seed) entries.delete(run.path);
      }
      entries.set(path, { ...entry, trained, model, runnersUp: await Promise.all(runnersUp.map(readConllu)) });
    });
  }

  loadSample(getFile: (path: string) => Promise<File>): Promise<Outline> {
    return this.change(async (entries) => {
      for (const entry of await readSample(getFile)) entries.set(entry.path, entry);
    });
  }

  markModelLabelled(): Promise<Outline> {
    return this.change(() => {
      this.modelLabelled = true;
    });
  }

  /** Edits a copy of the entries once the changes before it are done. One that fails leaves the study as it was. */
  private change(edit: (entries: Map<string, Entry>) => void | Promise<void>): Promise<Outline> {
    const outline = this.lastChange.then(async () => {
      const entries = new Map(this.entries);
      await edit(entries);
      this.assembly = assemble([...entries.values()]);
      this.entries = entries;
      this.revision++;
      return this.describe();
    });
    this.lastChange = outline.catch(() => undefined);
    return outline;
  }

  private async describe(): Promise<Outline> {
    const { files, systems, runs, source } = this.assembly;
    const treebanks = this.assembly.treebanks.map((treebank) => ({
      ...treebank,
      modelLabelled: treebank.modelLabelled || this.modelLabelled,
    }));
    return { revision: this.revision, files, treebanks, systems, runs, contents: await source.contents() };
  }
}
