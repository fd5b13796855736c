import { create } from 'zustand';
import type { RunPlan } from '../../jobs/plan.ts';
import { foldsName, type Outline, type TreebankOutline } from '../../study/outline.ts';
import { PAPER_SYSTEMS, type PaperSystem } from '../../study/systems.ts';
import {
  type BackendChoice,
  resolveSettings,
  type TagSource,
  type TrainingChoices,
} from '../../study/training-settings.ts';
import { estimateSeconds } from '../../study/training-time.ts';

/** What the Train form holds. It outlasts a visit to another view. */
export interface Choices {
  /** By name, where the user has switched one on or off. */
  treebanks: ReadonlyMap<string, boolean>;
  /** Whether treebanks that have a dev set are cross-validated too. */
  alwaysFolds: boolean;
  folds: number;
  systems: string[];
  seeds: number;
  training: TrainingChoices;
  tagSource: TagSource;
  /** For tags from a file: the imported system whose outputs have them. */
  taggedBy?: string;
  /** Added to the systems' names, so that runs with other settings stand beside the earlier ones. */
  label: string;
}

export const useChoices = create<Choices>(() => ({
  treebanks: new Map(),
  alwaysFolds: false,
  folds: 5,
  systems: ['BASELINE', '+CHAR'],
  seeds: 1,
  training: {},
  tagSource: 'hmm',
  label: '',
}));

export function changeTraining(change: TrainingChoices): void {
  useChoices.setState(({ training }) => ({ training: { ...training, ...change } }));
}

export interface Trainable extends TreebankOutline {
  /** Its training set or, without one, its gold file. */
  learned: NonNullable<TreebankOutline['train']>;
}

export function trainableTreebanks({ treebanks }: Outline): Trainable[] {
  return treebanks.flatMap((treebank) => {
    const learned = treebank.train ?? treebank.gold;
    return learned && treebank.foldsOf === undefined ? { ...treebank, learned } : [];
  });
}

export function hasDevSet({ train, gold }: TreebankOutline): boolean {
  return train !== undefined && gold !== undefined;
}

/** Nothing, where the dev set is scored. */
export function foldsFor(treebank: Trainable, { alwaysFolds, folds }: Choices): number | undefined {
  return alwaysFolds || !hasDevSet(treebank) ? folds : undefined;
}

/** The treebank under which a run's scores are shown. */
export function scoredAs({ treebanks }: Outline, { treebank, folds }: Pick<RunPlan, 'treebank' | 'folds'>): string {
  return folds && treebanks.some(({ name, train }) => name === treebank && train) ? foldsName(treebank) : treebank;
}

/** Beside treebanks that have a training set, a lone gold file is most likely there to be scored only. */
export function isChosen({ name, train }: Trainable, { treebanks }: Outline, choices: Choices): boolean {
  return choices.treebanks.get(name) ?? (train !== undefined || !treebanks.some((other) => other.train));
}

/** The systems whose outputs were imported, and so can supply tags. */
export function importedSystems({ runs }: Outline): string[] {
  return [...new Set(runs.filter(({ trained }) => !trained).map(({ system }) => system))];
}

interface Plan {
  runs: RunPlan[];
  /** Why some of the chosen runs cannot be trained. */
  obstacles: string[];
  /** On one core. */
  seconds: number;
}

function systemName({ name, features }: PaperSystem, { label, tagSource, taggedBy }: Choices): string {
  const tags = { hmm: '', neural: 'neural tags', gold: 'gold tags', file: `tags from ${taggedBy}` }[tagSource];
  const remarks = [label.trim(), features.includes('pos') ? tags : ''].filter(Boolean);
  return remarks.length > 0 ? `${name} (${remarks.join(', ')})` : name;
}

export function makePlan(outline: Outline, choices: Choices, backend: BackendChoice): Plan {
  const { tagSource, taggedBy } = choices;
  const plan: Plan = { runs: [], obstacles: [], seconds: 0 };
  const systems = PAPER_SYSTEMS.filter(({ name }) => choices.systems.includes(name));
  for (const treebank of trainableTreebanks(outline)) {
    if (!isChosen(treebank, outline, choices)) continue;
    const { name, train, gold, isTestSet, dev, vectors, learned } = treebank;
    const folds = foldsFor(treebank, choices);
    if (folds && outline.files.filter((row) => row.role === 'train' && row.treebank === name).length > 1) {
      plan.obstacles.push(`The training set of ${name} is in parts. Join them into one file to cross-validate it.`);
      continue;
    }
    // An imported output has tags for `gold` only, and none for a dev or training set beside it.
    const tagged = (folds ? train : dev)
      ? undefined
      : outline.runs.find((run) => run.treebank === name && run.system === taggedBy)?.file;
    const lacking = new Map([
      ['ext', vectors ? '' : 'has no word vectors'],
      [
        'pos',
        tagSource !== 'file' || tagged ? '' : `has no tags from ${taggedBy} for its ${folds ? 'training' : 'dev'} set`,
      ],
    ]);
    const blocked = (system: PaperSystem): boolean => system.features.some((feature) => lacking.get(feature));
    for (const [feature, lack] of lacking) {
      const needing = systems.filter(({ features }) => features.some((each) => each === feature));
      if (lack && needing.length > 0)
        plan.obstacles.push(`${name} ${lack}, so it skips ${needing.map((system) => system.name).join(', ')}.`);
    }
    const scored = folds ? {} : isTestSet ? { dev, test: gold?.file } : { dev: gold?.file };
    const files = { train: learned.file, ...scored, vectors, tagged };
    // Over all folds, each word is learned from in all but one, and parsed in that one.
    const { words } = learned.statistics;
    const [trainWords, devWords] = folds ? [(folds - 1) * words, words] : [words, gold?.statistics.words ?? 0];
    for (const system of systems.filter((each) => !blocked(each))) {
      for (let seed = 1; seed <= choices.seeds; seed++) {
        const settings = resolveSettings({ ...choices.training, features: system.features, seed });
        plan.runs.push({
          treebank: name,
          system: systemName(system, choices),
          settings,
          tagSource,
          backend,
          folds,
          files,
        });
        plan.seconds += estimateSeconds(settings, trainWords, devWords);
      }
    }
  }
  return plan;
}
