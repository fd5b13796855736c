import { LIMITS } from '../../base/limits.ts';
import { isAbsent } from '../large-vectors.ts';
import type { ImportedFile } from '../outline.ts';
import { Locations, safeName } from '../portable/locations.ts';
import { PAPER_SYSTEMS } from '../systems.ts';
import { resolveSettings, type TagSource, type TrainingSettings, type VectorSettings } from '../training-settings.ts';
import {
  STUDY_FILE_VERSION,
  type StudyChoices,
  type SystemEntry,
  studyFileSchema,
  type TreebankEntry,
} from './schema.ts';

/** A run to be trained. A `RunPlan` is one. */
export interface PlannedRun {
  treebank: string;
  /** One of the paper's, perhaps with a label in brackets. */
  system: string;
  settings: TrainingSettings;
  tagSource: TagSource;
  /** For cross-validation over `files.train`. */
  folds?: number;
  rawText?: { files: File[]; settings: VectorSettings };
  files: { train: File; dev?: File; test?: File; vectors?: File; tagged?: File };
}

export interface StudyBundle {
  /** `study.json`, and the data that it names. */
  files: ImportedFile[];
  /** Where the user has to put the vector files that are too large to go along. */
  leftOut: string[];
}

const BASES = [
  {},
  { preset: 'small' },
  { recipe: 'paper' },
  { preset: 'small', recipe: 'paper' },
] satisfies StudyChoices[];

/** The fewest words that give a run's settings. */
function choicesFor({ settings, tagSource }: PlannedRun): StudyChoices {
  const { features, seed, epochs, charSize, ...rest } = settings;
  const ways = BASES.map((base) => {
    const sized = resolveSettings(base).charSize === charSize ? base : { ...base, charSize };
    const defaults = new Map(Object.entries(resolveSettings(sized)));
    const changes = Object.entries(rest).filter(([name, value]) => defaults.get(name) !== value);
    return { epochs, ...sized, ...Object.fromEntries(changes), ...(tagSource !== 'hmm' && { tags: tagSource }) };
  });
  return ways.reduce((best, way) => (Object.keys(way).length < Object.keys(best).length ? way : best));
}

function distinct<Item>(items: Item[]): Item[] {
  return [...new Set(items)];
}

function systemEntry(name: string, runs: PlannedRun[], treebanks: string[]): SystemEntry | string {
  const system = PAPER_SYSTEMS.find(({ features }) => `${features}` === `${runs[0].settings.features}`)?.name ?? name;
  const label = /^\S+ \((.+)\)$/s.exec(name)?.[1];
  const own = distinct(runs.map(({ treebank }) => treebank));
  const isEverywhere = own.length === treebanks.length;
  return label === undefined && isEverywhere ? system : { system, label, treebanks: isEverywhere ? undefined : own };
}

/** A study file for the runs of one Train form, which share their settings and seeds, with the data that it needs. */
export function writeStudyFile(name: string, runs: PlannedRun[]): StudyBundle {
  const bundle: StudyBundle = { files: [], leftOut: [] };
  const locations = new Locations(['study.json']);
  const treebankEntry = (treebank: string): TreebankEntry => {
    const own = runs.filter((run) => run.treebank === treebank);
    const [{ folds, files, tagSource }] = own;
    const needing = own.find(({ settings }) => settings.features.includes('ext'));
    const place = (part: string, file?: File): string | undefined => {
      if (!file) return undefined;
      const ending = /(\.\w+)?(\.gz)?$/i.exec(file.name)?.[0];
      const path = locations.take(`${safeName(treebank)}/${part}${ending}`);
      if (part === 'vectors' && (file.size > LIMITS.portableBytes || isAbsent(file))) bundle.leftOut.push(path);
      else bundle.files.push({ path, file });
      return path;
    };
    return {
      name: treebank,
      train: place('train', files.train),
      ...(folds ? { folds } : { dev: place('dev', files.dev), test: place('test', files.test) }),
      vectors: needing?.rawText
        ? { text: needing.rawText.files.flatMap((file) => place('text', file) ?? []), ...needing.rawText.settings }
        : place('vectors', needing?.files.vectors),
      tagged: place('tagged', tagSource === 'file' ? files.tagged : undefined),
    };
  };
  const treebanks = distinct(runs.map(({ treebank }) => treebank));
  const runsOf = (system: string): PlannedRun[] => runs.filter((run) => run.system === system);
  const study = studyFileSchema.parse({
    version: STUDY_FILE_VERSION,
    name,
    treebanks: treebanks.map(treebankEntry),
    systems: distinct(runs.map(({ system }) => system)).map((system) => systemEntry(system, runsOf(system), treebanks)),
    seeds: distinct(runs.map(({ settings }) => settings.seed)),
    ...choicesFor(runs[0]),
  });
  bundle.files.unshift({ path: 'study.json', file: new File([`${JSON.stringify(study, null, 2)}\n`], 'study.json') });
  return bundle;
}
