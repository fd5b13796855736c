import type { Evaluation, Run } from '../analysis/evaluation.ts';
import { buildLexicon } from '../analysis/lexicon.ts';
import { scored } from '../analysis/live-corpus.ts';
import { overlapNotice } from '../analysis/overlap.ts';
import { InputError } from '../base/errors.ts';
import { readConlluOrTagged } from '../corpus/read-conllu-or-tagged.ts';
import type { Treebank } from '../corpus/treebank.ts';
import { requireSentences } from '../corpus/treebank.ts';
import { align, TextDiffers } from '../scoring/align.ts';
import { fileNotices, runNotices } from '../scoring/notices.ts';
import type { Alignment } from '../scoring/run.ts';
import { fairnessNotices } from '../study/fairness.ts';
import { nameSystems, stem } from './eval-names.ts';
import { type EvalOptions, NO_OUTPUT, switchesOf, withRemedy } from './eval-options.ts';
import { findFiles } from './find-files.ts';
import { isFolder, openInput, requireOneStandardInput } from './inputs.ts';
import { isSamePlace } from './places.ts';
import { printNotices } from './print.ts';

export interface Inputs {
  evaluations: Evaluation[];
  /** The names of the systems, in the order of the columns. */
  order: string[];
  baseline?: string;
}

async function read(location: string, options: EvalOptions): Promise<Treebank> {
  const { treebank } = await readConlluOrTagged(await openInput(location, options));
  requireSentences(treebank);
  return treebank;
}

async function readAligned(gold: Treebank, location: string, options: EvalOptions): Promise<Alignment> {
  try {
    return align(gold, await read(location, options), options.matchingOnly);
  } catch (error) {
    if (!(error instanceof TextDiffers) || error.matching === 0) throw error;
    throw new InputError(withRemedy({ message: error.message, remedy: 'matchingOnly' }).message);
  }
}

/** The files that are named, and those in the folders that are, unless they are `taken` for another part. */
async function outputsIn(named: string[], taken: string[], options: EvalOptions): Promise<string[]> {
  const locations: string[] = [];
  for (const name of named) {
    if (await isFolder(name)) {
      const found = (await findFiles([name], options)).map(({ location }) => location);
      locations.push(...found.filter((location) => !taken.some((other) => isSamePlace(other, location))));
    } else {
      locations.push(name);
    }
  }
  if (locations.length === 0) throw new InputError(NO_OUTPUT);
  return locations;
}

/** Reads one gold file and its outputs, aligns them, and prints the notices. */
export async function loadFiles(goldFile: string, systems: string[], options: EvalOptions): Promise<Inputs> {
  const outputs = await outputsIn(systems, [goldFile, options.train ?? goldFile], options);
  const { locations, names, baseline } = nameSystems(outputs, options);
  requireOneStandardInput([goldFile, options.train, ...locations]);

  const gold = await read(goldFile, options);
  const train = options.train === undefined ? undefined : await read(options.train, options);
  const runs: Run[] = [];
  for (const [at, location] of locations.entries()) {
    runs.push({ system: names[at], seed: 1, alignment: await readAligned(gold, location, options) });
  }
  const overlap = train && overlapNotice([train], gold);
  printNotices([
    ...fileNotices(gold),
    ...(train?.notices ?? []),
    ...(overlap ? [overlap] : []),
    ...runs.flatMap(({ alignment }) => runNotices(alignment, options).map(withRemedy)),
    ...fairnessNotices(
      runs.map(({ system, alignment }) => ({ system, scored: scored(alignment, switchesOf(options)) })),
    ),
  ]);
  const lexicon = train && buildLexicon(train);
  return { evaluations: [{ name: stem(goldFile), gold, lexicon, runs }], order: names, baseline };
}
