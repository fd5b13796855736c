// The output folder of an experiment on the tagger.
import { mkdtemp, readdir, rename } from 'node:fs/promises';
import { join } from 'node:path';
import type { Files } from '../jobs/job.ts';
import { labRunName } from '../jobs/lab-plan.ts';
import { fileKey } from '../study/file-key.ts';
import { PROTOCOLS } from '../study/tagger-settings.ts';
import { diskFileIfThere } from './disk-file.ts';
import { prepareOutput, refuseFile, writeBlob } from './files.ts';

/** The runs and training set that belong to a gold file which one of `files` is about to change. */
async function outdatedRuns(files: Files, folder: string): Promise<string[]> {
  const outdated: string[] = [];
  for (const gold of PROTOCOLS.map((protocol) => labRunName(protocol, 'gold')).filter((name) => name in files)) {
    const earlier = await diskFileIfThere(join(folder, gold));
    if (!earlier || (await fileKey(earlier)) === (await fileKey(files[gold]))) continue;
    const [start, end] = gold.split('gold');
    outdated.push(...(await readdir(folder)).filter((name) => name.startsWith(start) && name.endsWith(end)));
  }
  return outdated;
}

/** Earlier runs stay, to be compared with the new ones, unless they are of other sentences or tags. */
export async function keep(files: Files, folder: string, inputs: (string | undefined)[]): Promise<void> {
  const names = Object.keys(files);
  const outdated = await outdatedRuns(files, folder);
  for (const name of [...names, ...outdated]) await prepareOutput(join(folder, name), inputs);
  if (outdated.length > 0) {
    const aside = await mkdtemp(join(folder, 'earlier-'));
    for (const name of outdated) await rename(join(folder, name), join(aside, name)).catch(refuseFile(name));
    console.error(`The earlier runs have another gold file, and were moved to ${aside}.`);
  }
  for (const name of names) await writeBlob(join(folder, name), files[name]);
  console.error(`Wrote to ${folder}: ${names.join(', ')}.`);
}
