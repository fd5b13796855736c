import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { Study } from '../../src/study/study.ts';
import { conlluText, sharedPath } from '../data.ts';

export const imported = (path: string, content: BlobPart) => ({
  path,
  file: new File([content], path.split('/').at(-1)),
});

/** A folder of the real data, as if it had been dropped on the page. */
export function sharedFolder(folder: string) {
  const root = sharedPath(folder);
  return readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((path) => imported(relative(join(root, '..'), path), readFileSync(path)));
}

/** Two sentences that share no word with those of another `topic`. */
export const textAbout = (topic: string) =>
  conlluText(
    `${topic}1/NOUN/2/nsubj ${topic}2/VERB/0/root ${topic}3/NOUN/2/obj`,
    `${topic}4/VERB/0/root ${topic}5/ADV/1/advmod`,
  );

export async function studyOf(files: Record<string, BlobPart>) {
  const study = new Study();
  const outline = await study.importFiles(Object.entries(files).map(([path, content]) => imported(path, content)));
  return { study, outline };
}
