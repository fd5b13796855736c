import type { Filter } from '../../analysis/filter.ts';
import type { Files } from '../../jobs/job.ts';
import { labRunName } from '../../jobs/lab-plan.ts';
import type { WordMetric } from '../../scoring/metrics.ts';
import { fileKey } from '../../study/file-key.ts';
import { type LabResult, trialName } from '../../study/lab-result.ts';
import { protocolsOf } from '../../study/lab-tables.ts';
import type { Outline, StudyEditor } from '../../study/outline.ts';
import type { Protocol, TagColumn } from '../../study/tagger-settings.ts';
import type { ViewState } from '../state/address.ts';
import { editStudy } from '../state/study.ts';
import { type Naming, nameOf } from './requests.ts';

/** Where a trial's tags are in the study. */
export interface JoinedRun {
  protocol: Protocol;
  /** Its `trialName`. */
  trial: string;
  /** The path of the gold file, which stays the same when its treebank is renamed. */
  gold: string;
  system: string;
}

/** The study has no metric of just UPOS with features, so features stand for both. */
const METRICS: Record<TagColumn, WordMetric> = { upos: 'UPOS', xpos: 'XPOS', 'upos+feats': 'UFeats' };

function treebankAt({ files }: Outline, gold: string): string | undefined {
  return files.find(({ path }) => path === gold)?.treebank;
}

/** Adds the tested sentences as a treebank, unless an earlier experiment did. */
async function addTreebank(editor: StudyEditor, name: string, parts: { gold: File; train?: File }): Promise<string> {
  const folder = `tagger/${(await fileKey(parts.gold)).slice(0, 8)}`;
  const gold = `${folder}/gold.conllu`;
  const outline = await editor.outline();
  if (treebankAt(outline, gold)) return gold;
  let treebank = name;
  for (let number = 2; outline.files.some((row) => row.treebank === treebank); number++) treebank = `${name} ${number}`;
  for (const role of ['gold', 'train'] as const) {
    const [path, file] = [`${folder}/${role}.conllu`, parts[role]];
    if (file) await editor.addFile({ path, file, stated: { role, treebank } });
  }
  return gold;
}

/** Makes an ordinary run of each trial that gave its tags. The warning comes first, as long names are cut. */
export async function joinStudy(study: string, naming: Naming, result: LabResult, files: Files): Promise<JoinedRun[]> {
  const runs: JoinedRun[] = [];
  for (const protocol of protocolsOf(result).filter((protocol) => labRunName(protocol, 'gold') in files)) {
    const fileOf = (part: string): File => files[labRunName(protocol, part)];
    const trials = result.trials.filter((trial) => trial.protocol === protocol);
    const [tested, { folds }] = [trials[0].tallies.length, result.settings];
    const name = `${naming.sourceName} (${tested === folds ? 'all folds' : `${tested} of ${folds} folds`})`;
    await editStudy(study, async (editor) => {
      const gold = await addTreebank(editor, name, { gold: fileOf('gold'), train: fileOf('train') });
      const treebank = treebankAt(await editor.outline(), gold) ?? name;
      for (const trial of trials.map(trialName)) {
        const system = nameOf({ ...naming, title: protocol === 'paper' ? `optimistic: ${trial}` : trial });
        await editor.addRun({ treebank, system, seed: 1, file: fileOf(trial) });
        runs.push({ protocol, trial, gold, system });
      }
      return editor.outline();
    });
  }
  return runs;
}

/** The view of just these runs, which share a gold file. Nothing, if none is in the study any more. */
export function scopeOf(outline: Outline, runs: JoinedRun[], column: TagColumn): Partial<ViewState> | undefined {
  const treebank = runs[0] && treebankAt(outline, runs[0].gold);
  const systems = runs
    .map(({ system }) => system)
    .filter((system) => outline.runs.some((run) => run.treebank === treebank && run.system === system));
  if (systems.length === 0) return undefined;
  return {
    metric: METRICS[column],
    filters: [],
    baseline: systems[0],
    hiddenSystems: outline.contents.systems.filter((system) => !systems.includes(system)),
    hiddenTreebanks: outline.contents.treebanks.filter((name) => name !== treebank),
  };
}

/** The words that a run got wrong, in one genre or all. */
export function errorFilters({ system }: JoinedRun, column: TagColumn, genre?: string): Filter[] {
  const wrong: Filter = { kind: 'verdict', metric: METRICS[column], correct: false, system };
  return genre === undefined ? [wrong] : [wrong, { kind: 'category', dimension: 'genre', categories: [genre] }];
}
