import type { Lexicon } from '../analysis/lexicon.ts';
import { Undecodable } from '../base/encoding.ts';
import { InputError, messageOf } from '../base/errors.ts';
import { asInput } from '../base/input.ts';
import { inUtf8 } from '../base/lines.ts';
import type { Treebank } from '../corpus/treebank.ts';
import { type Content, readContent } from './content.ts';
import type { Assignment, ImportedFile, ImportProgress, Training } from './outline.ts';
import { isZip } from './path-clues.ts';
import type { RunRecord } from './portable/manifest.ts';
import { isLitter, unzip } from './unzip.ts';

/** A file of a study. */
export interface Entry extends Omit<ImportedFile, 'encoding'> {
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

function unreadable({ path, file }: ImportedFile, error: unknown): Entry {
  const message = error instanceof InputError ? error.message : `${path}: ${messageOf(error)}`;
  const problem = { message, ...(error instanceof Undecodable && { remedy: 'encoding' as const }) };
  return { path, file, content: { kind: 'unreadable', problem }, stated: {} };
}

/** It never fails: what is wrong with a file goes into its entry. */
export async function readEntry(imported: ImportedFile, stated: Partial<Assignment> = {}): Promise<Entry> {
  const { path, file, encoding } = imported;
  try {
    const content = await readContent(imported);
    const isCopied = encoding && (content.kind === 'treebank' || content.kind === 'report');
    const kept = isCopied ? await inUtf8(asInput(file, file.name, encoding)) : file;
    return { path, file: kept, content, stated };
  } catch (error) {
    return { ...unreadable(imported, error), stated };
  }
}

/** An entry for each file, and for each file in a zip. */
export async function readEntries(files: ImportedFile[], onProgress?: ImportProgress): Promise<Entry[]> {
  const entries: Entry[] = [];
  const plain: ImportedFile[] = [];
  for (const imported of files.filter(({ path }) => !isLitter(path))) {
    try {
      for (const file of isZip(imported.path) ? await unzip(imported) : [imported])
        plain.push({ ...file, encoding: imported.encoding });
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
