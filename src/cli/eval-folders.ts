import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { InputError, type Notice, quote } from '../base/errors.ts';
import { asInput } from '../base/input.ts';
import { type Assembly, assemble } from '../study/assemble.ts';
import { type Entry, readEntry } from '../study/entry.ts';
import { readOpening } from '../study/opening-lines.ts';
import { outdatedNotices } from '../study/outdated-runs.ts';
import type { Assignment } from '../study/outline.ts';
import { cluesOf, GOLD_WORD, isZip, wordsOf } from '../study/path-clues.ts';
import { MANIFEST } from '../study/portable/manifest-name.ts';
import { readPortableEntry } from '../study/portable/to-entry.ts';
import { unzip } from '../study/unzip.ts';
import { diskFile } from './disk-file.ts';
import type { Inputs } from './eval-files.ts';
import { type NamedSystems, nameSystems } from './eval-names.ts';
import { type EvalOptions, NO_OUTPUT, withRemedy } from './eval-options.ts';
import { canBeScored, type FoundFile, findFiles, refuseStudy } from './find-files.ts';
import { openStudy } from './open-study.ts';
import { holds } from './places.ts';
import { printNotices } from './print.ts';

/** On disk, or in a zip. It then has the zip's own `location`, as an inner path may start with `../`. */
interface Candidate extends FoundFile {
  file: File;
}

type Stated = Map<Candidate, Partial<Assignment>>;

/** The files that pass a test, or all of them if none does. */
function preferring(files: Candidate[], test: (file: Candidate) => boolean): Candidate[] {
  return files.some(test) ? files.filter(test) : files;
}

const isCalledTrain = ({ path }: Candidate): boolean => cluesOf(path).split === 'train';
const isCalledGold = ({ path }: Candidate): boolean => wordsOf(cluesOf(path).stem).some((word) => GOLD_WORD.test(word));

/** What the command says of each file that is to be read. The rest is guessed, as it is for a folder dropped on the page. */
function stateRoles(files: Candidate[], gold: string, systems: NamedSystems, options: EvalOptions): Stated {
  const { locations, names } = systems;
  const stated: Stated = new Map();
  const state = (files: Candidate[], assignment: Partial<Assignment>): void => {
    for (const file of files) stated.set(file, assignment);
  };
  const unstatedIn = (named: string): Candidate[] =>
    files.filter((file) => holds(named, file.location) && !stated.has(file));
  // One folder of outputs may hold many systems, so its name is not given to them all.
  const isNamed = locations.length > 1 || options.names !== undefined;
  for (const [at, location] of locations.entries()) {
    const outputs = unstatedIn(location).filter((file) => !(holds(location, gold) && holds(gold, file.location)));
    state(outputs, { role: 'output', ...(isNamed && { system: names[at] }) });
  }
  if (options.train !== undefined) state(preferring(unstatedIn(options.train), isCalledTrain), { role: 'train' });
  if (locations.length === 0) {
    state(unstatedIn(gold), {});
  } else {
    if (options.train === undefined) state(unstatedIn(gold).filter(isCalledTrain), { role: 'train' });
    const sets = unstatedIn(gold).filter((file) => !isCalledTrain(file));
    state(preferring(sets, isCalledGold), { role: 'gold' });
  }
  return stated;
}

/** A zip stands for the files in it, as a folder does. */
async function candidatesIn(found: FoundFile): Promise<Candidate[]> {
  const { path, location, encoding } = found;
  const file = await diskFile(location, path);
  if (!isZip(location)) return [{ ...found, file }];
  const candidates: Candidate[] = [];
  for (const inner of await unzip({ path, file })) {
    if (basename(inner.path) === MANIFEST) await refuseStudy(location);
    const opening = await readOpening(asInput(inner.file, inner.path, encoding)).catch(() => '');
    if (!canBeScored(inner.path, opening, inner.file.size)) continue;
    candidates.push({ ...inner, encoding, location });
  }
  if (candidates.length === 0) throw new InputError('there is no CoNLL-U file in this zip', { file: location });
  return candidates;
}

async function readEntries(stated: Stated, matchingOnly = false): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const [candidate, assignment] of stated)
    entries.push(await readEntry(candidate, { ...assignment, matchingOnly }));
  return entries;
}

/** A file that cannot be used stops the command, since an average without it would pass for the whole. */
function assembleAll(entries: Entry[]): Assembly {
  const assembly = assemble(entries);
  const [problem] = assembly.files.flatMap(({ problem }) => problem ?? []);
  if (problem) throw new InputError(withRemedy(problem).message);
  if (assembly.evaluations.every(({ runs }) => runs.length === 0)) throw new InputError(NO_OUTPUT);
  return assembly;
}

function noticesOf({ treebanks, runs, files }: Assembly, { ignoreCase }: EvalOptions): Notice[] {
  const ofRuns = runs
    .flatMap(({ notices }) => notices)
    .filter(({ remedy }) => !(ignoreCase && remedy === 'ignoreCase'));
  return [
    ...files.flatMap(({ path, remark }) => (remark ? { file: path, message: remark } : [])),
    ...treebanks.flatMap(({ name, notices }) => notices.map((notice) => ({ file: name, ...notice }))),
    ...ofRuns.map(withRemedy),
  ];
}

/** Reads folders of treebanks and outputs, pairs the files by their text, and prints the notices. */
export async function loadFolders(gold: string, given: string[], options: EvalOptions): Promise<Inputs> {
  const { train, baseline: asked } = options;
  if ([gold, ...given, train, asked].includes('-'))
    throw new InputError('standard input (-) goes with single files, not with a folder or a zip');
  // A baseline that is no path is the name of a system, which may yet have to be guessed.
  const isPath = given.length > 0 && asked !== undefined && existsSync(asked);
  const systems = nameSystems(given, { names: options.names, baseline: isPath ? asked : undefined });
  const study = await openStudy(gold);
  const found = await findFiles(
    [...(study ? [] : [gold]), ...systems.locations, ...(train === undefined ? [] : [train])],
    options,
  );
  const files = (await Promise.all(found.map(candidatesIn))).flat();
  const entries = await readEntries(stateRoles(files, gold, systems, options), options.matchingOnly);
  for (const { runnersUp, stated, ...file } of study?.files ?? []) {
    const chosen = {
      stated: { ...stated, ...(options.matchingOnly && { matchingOnly: true }) },
      ...(options.fiveBestEpochs && { runnersUp }),
    };
    entries.push(await readPortableEntry({ ...file, ...chosen }));
  }

  const first = assembleAll(entries);
  const unused = first.files.filter(
    ({ role, treebank }) => role === 'gold' && !first.runs.some((run) => run.treebank === treebank),
  );
  // Without them, the test set of a treebank whose dev set is unused goes by the treebank's own name.
  const assembly = assembleAll(entries.filter((entry) => !unused.some(({ path }) => path === entry.path)));
  const order = assembly.systems.toSorted((a, b) => systems.names.indexOf(a) - systems.names.indexOf(b));
  const baseline = systems.baseline ?? asked;
  if (baseline !== undefined && !order.includes(baseline)) {
    throw new InputError(`the baseline ${quote(baseline)} is no system here. Choose from ${order.join(', ')}.`);
  }
  const outdated = await Promise.all(assembly.treebanks.map((treebank) => outdatedNotices(treebank, assembly.runs)));
  printNotices([
    ...outdated.flat(),
    ...unused.map(({ path }) => ({ file: path, message: 'no output has this text, so it is left out' })),
    ...noticesOf(assembly, options),
  ]);
  return { evaluations: assembly.evaluations.filter(({ runs }) => runs.length > 0), order, baseline };
}
