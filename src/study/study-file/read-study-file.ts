import { InputError, quote } from '../../base/errors.ts';
import type { Input } from '../../base/input.ts';
import { describeIssue, readJson } from '../../base/json.ts';
import { requireKnownVersion } from '../../base/version.ts';
import { STUDY_FILE_VERSION, type StudyFile, studyFileSchema, type TreebankEntry } from './schema.ts';

function faultOf({ train, dev, test, ud, release, folds }: TreebankEntry): string | undefined {
  const rules: [isBroken: unknown, cause: string][] = [
    [!train && !ud, 'needs "train", or "ud" to download it'],
    [ud && (train || dev), 'has "ud", which takes the place of "train" and "dev"'],
    [ud && !release, 'needs a "release", such as "2.0"'],
    [release && !ud, 'has a "release" but no "ud"'],
    [test === true && !ud, 'needs a path for "test"; true goes with "ud"'],
    [!ud && !dev && !test && !folds, 'needs a "dev" or "test" set, or "folds": 5 to cross-validate'],
    [folds && (dev || test), 'has "folds", which leave no place for "dev" or "test". List such files under "train".'],
  ];
  return rules.find(([isBroken]) => isBroken)?.[1];
}

export async function readStudyFile(input: Input): Promise<StudyFile> {
  const refuse = (cause: string): never => {
    throw new InputError(cause, { file: input.name });
  };
  const json = await readJson(input);
  requireKnownVersion(json, STUDY_FILE_VERSION, input.name);
  const { data: study, error } = studyFileSchema.safeParse(json);
  if (!study) return refuse(describeIssue(error.issues[0]));
  const names = study.treebanks.map(({ name }) => name);
  for (const [at, treebank] of study.treebanks.entries()) {
    const fault = names.indexOf(treebank.name) < at ? 'is listed twice' : faultOf(treebank);
    if (fault) refuse(`the treebank ${quote(treebank.name)} ${fault}`);
  }
  for (const name of study.systems.flatMap((system) => (typeof system === 'string' ? [] : (system.treebanks ?? [])))) {
    if (!names.includes(name)) refuse(`${quote(name)} is not among the treebanks: ${names.map(quote).join(', ')}`);
  }
  return study;
}
