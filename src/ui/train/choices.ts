import { create } from 'zustand';
import type { RunPlan } from '../../jobs/plan.ts';
import type { Outline, TreebankOutline } from '../../study/outline.ts';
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
  skippedTreebanks: string[];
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
  skippedTreebanks: [],
  systems: ['BASELINE', '+CHAR'],
  seeds: 1,
  training: {},
  tagSource: 'hmm',
  label: '',
}));

export function changeTraining(change: TrainingChoices): void {
  useChoices.setState(({ training }) => ({ training: { ...training, ...change } }));
}

export type Trainable = TreebankOutline & Required<Pick<TreebankOutline, 'train' | 'gold'>>;

export function trainableTreebanks({ treebanks }: Outline): Trainable[] {
  return treebanks.filter((treebank): treebank is Trainable => !!treebank.train && !!treebank.gold);
}

/** The systems whose outputs were imported, and so can supply tags. */
export function importedSystems({ runs }: Outline): string[] {
  return [...new Set(runs.filter(({ trained }) => !trained).map(({ system }) => system))];
}

export interface Plan {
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
  for (const { name, train, gold, dev, vectors } of trainableTreebanks(outline)) {
    if (choices.skippedTreebanks.includes(name)) continue;
    // An imported output has tags for `gold` only, and none for a dev set beside it.
    const tagged = dev ? undefined : outline.runs.find((run) => run.treebank === name && run.system === taggedBy)?.file;
    const lacking = new Map([
      ['ext', vectors ? '' : 'has no word vectors'],
      ['pos', tagSource !== 'file' || tagged ? '' : `has no tags from ${taggedBy} for its dev set`],
    ]);
    const blocked = (system: PaperSystem): boolean => system.features.some((feature) => lacking.get(feature));
    for (const [feature, lack] of lacking) {
      const needing = systems.filter(({ features }) => features.some((each) => each === feature));
      if (lack && needing.length > 0)
        plan.obstacles.push(`${name} ${lack}, so it skips ${needing.map((system) => system.name).join(', ')}.`);
    }
    for (const system of systems.filter((each) => !blocked(each))) {
      for (let seed = 1; seed <= choices.seeds; seed++) {
        const settings = resolveSettings({ ...choices.training, features: system.features, seed });
        const files = { train: train.file, dev: dev ?? gold.file, test: dev && gold.file, vectors, tagged };
        plan.runs.push({ treebank: name, system: systemName(system, choices), settings, tagSource, backend, files });
        plan.seconds += estimateSeconds(settings, train.statistics.words, gold.statistics.words);
      }
    }
  }
  return plan;
}
