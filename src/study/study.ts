import type { Source } from '../analysis/source.ts';
import { InputError } from '../base/errors.ts';
import { Queue } from '../base/queue.ts';
import { type Assembly, assemble } from './assemble.ts';
import { type Entry, readEntries } from './entry.ts';
import { detached, keptForm } from './keeping.ts';
import { outdatedNotices } from './outdated-runs.ts';
import type { Assignment, FileChanges, ImportedFile, ImportProgress, NewRun, Outline, StudyEditor } from './outline.ts';
import type { PortableFile } from './portable/portable-study.ts';
import { readPortableEntry } from './portable/to-entry.ts';
import { readSample } from './read-sample.ts';
import { areAlikeButForSeed } from './run-family.ts';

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
  /** The entries as they were last given out for storing. */
  private taken = new Map<string, Entry>();
  private assembly: Assembly = assemble([]);
  private revision = 0;
  private modelLabelled = false;
  private readonly changes = new Queue();

  async outline(): Promise<Outline> {
    await this.changes.idle();
    return this.describe();
  }

  importFiles(files: ImportedFile[], onProgress?: ImportProgress): Promise<Outline> {
    return this.change(async (entries) => {
      for (const entry of await readEntries(files, onProgress)) {
        entries.set(entry.path, { ...(await detached(entry)), stated: entries.get(entry.path)?.stated ?? {} });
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
      const leads = ({ role, treebank }: Assignment): boolean =>
        role === 'gold' || (role === 'train' && !files.some((row) => row.role === 'gold' && row.treebank === treebank));
      const renamed = files.find((row) => row.path === path && leads(row) && change.treebank !== undefined);
      for (const row of files.filter(({ treebank }) => treebank === renamed?.treebank))
        restate(row.path, { treebank: change.treebank });
      restate(path, change);
    });
  }

  addFile(file: PortableFile): Promise<Outline> {
    return this.change(async (entries) => {
      entries.set(file.path, await readPortableEntry(file));
    });
  }

  removeFiles(paths: string[]): Promise<Outline> {
    return this.change((entries) => {
      for (const path of paths) entries.delete(path);
    });
  }

  addRun({ treebank, system, seed, ...made }: NewRun): Promise<Outline> {
    return this.change(async (entries) => {
      const isFolded = (run?: Pick<Entry, 'trained'>): boolean => run?.trained?.folds !== undefined;
      for (const row of this.assembly.files) {
        const other = entries.get(row.path);
        const isSameSystem = row.role === 'output' && row.treebank === treebank && row.system === system;
        const isStale = other?.record && made.record && !areAlikeButForSeed(other.record, made.record);
        if (isSameSystem && isFolded(other) === isFolded(made) && (row.seed === seed || isStale))
          entries.delete(row.path);
      }
      const stem = `trained/${treebank}/${system}/${isFolded(made) ? 'folds-' : ''}seed-${seed}`;
      // The run that has this path may since have been given another name.
      let path = `${stem}.conllu`;
      for (let copy = 2; entries.has(path); copy++) path = `${stem}-${copy}.conllu`;
      entries.set(path, await readPortableEntry({ ...made, path, stated: { role: 'output', treebank, system, seed } }));
    });
  }

  async takeChanges(): Promise<FileChanges> {
    await this.changes.idle();
    const changes: FileChanges = new Map();
    for (const path of new Set([...this.taken.keys(), ...this.entries.keys()])) {
      const entry = this.entries.get(path);
      if (entry !== this.taken.get(path)) changes.set(path, entry && keptForm(entry));
    }
    this.taken = new Map(this.entries);
    return changes;
  }

  restore(changes: FileChanges, onProgress?: ImportProgress): Promise<Outline> {
    return this.change(async (entries) => {
      for (const [at, [path, file]] of [...changes].entries()) {
        const entry = file && (await readPortableEntry(file));
        for (const map of [entries, this.taken]) entry ? map.set(path, entry) : map.delete(path);
        onProgress?.(at + 1, changes.size);
      }
    });
  }

  async portableFiles(): Promise<PortableFile[]> {
    await this.changes.idle();
    return [...this.entries.values()].flatMap((entry) => keptForm(entry) ?? []);
  }

  loadSample(packed: Blob): Promise<Outline> {
    return this.change(async (entries) => {
      for (const entry of await readSample(packed)) entries.set(entry.path, entry);
    });
  }

  markModelLabelled(): Promise<Outline> {
    return this.change(() => {
      this.modelLabelled = true;
    });
  }

  /** Edits a copy of the entries once the changes before it are done. One that fails leaves the study as it was. */
  private change(edit: (entries: Map<string, Entry>) => void | Promise<void>): Promise<Outline> {
    return this.changes.add(async () => {
      const entries = new Map(this.entries);
      await edit(entries);
      this.assembly = assemble([...entries.values()]);
      this.entries = entries;
      this.revision++;
      return this.describe();
    });
  }

  private async describe(): Promise<Outline> {
    const { files, systems, runs, source } = this.assembly;
    const { revision } = this;
    const described = this.assembly.treebanks.map(async (treebank) => ({
      ...treebank,
      modelLabelled: treebank.modelLabelled || this.modelLabelled,
      notices: [...(await outdatedNotices(treebank, runs)), ...treebank.notices],
    }));
    const treebanks = await Promise.all(described);
    return { revision, files, treebanks, systems, runs, contents: await source.contents() };
  }
}
