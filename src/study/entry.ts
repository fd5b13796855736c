import type { Lexicon } from '../analysis/lexicon.ts';
import { InputError, messageOf } from '../base/errors.ts';
import type { Treebank } from '../corpus/treebank.ts';
import { type Content, readContent } from './content.ts';
import type { Assignment, ImportedFile, ImportProgress, Training } from './outline.ts';
import type { RunRecord } from './portable/manifest.ts';
import { isLitter, unzip } from './unzip.ts';

/** A file of a study. */
export interface Entry extends ImportedFile {
  content: Content;
  /** What was said of it, as opposed to guessed. */
  stated: Partial<Assignment>;
  /** For the output of a model trained here. */
  trained?: Training;
  runnersUp?: { file: File; treebank: Treebank }[];
  model?: File;
  record?: RunRecord;
  /** For a gold file that comes with the counts of a training set. */
  lexicon?: Lexicon;
  modelLabelled?: boolean;
}

function unreadable(imported: ImportedFile, error: unknown): Entry {
  const problem = error instanceof InputError ? error.message : `${imported.path}: ${messageOf(error)}`;
  return { ...imported, content: { kind: 'unreadable', problem }, stated: {} };
}

/** It never fails: what is wrong with a file goes into its entry. */
export function readEntry(imported: ImportedFile, stated: Partial<Assignment> = {}): Promise<Entry> {
  return readContent(imported).then(
    (content) => ({ ...imported, content, stated }),
    (error) => ({ ...unreadable(imported, error), stated }),
  );
}

/** An entry for each file, and for each file in a zip. */
export async function readEntries(files: ImportedFile[], onProgress?: ImportProgress): Promise<Entry[]> {
  const entries: Entry[] = [];
  const plain: ImportedFile[] = [];
  for (const imported of files.filter(({ path }) => !isLitter(path))) {
    try {
      for (const file of /\.zip$/i.test(imported.path) ? await unzip(imported) : [imported]) plain.push(file);
    } catch (error) {
      entries.push(unreadable(imported, error));
    }
  }
  for (const [at, imported] of plain.entries()) {
    entries.push(await readEntry(imported));
    onProgress?.(at + 1, plain.length);
  }
  return entries;
}
