import type { Evaluation, Run } from '../analysis/evaluation.ts';
import { buildLexicon, type Lexicon } from '../analysis/lexicon.ts';
import { scored } from '../analysis/live-corpus.ts';
import { Memo } from '../analysis/memo.ts';
import { overlapNotice } from '../analysis/overlap.ts';
import { type TreebankStatistics, treebankStatistics } from '../analysis/statistics.ts';
import { InputError, type Notice } from '../base/errors.ts';
import type { Treebank } from '../corpus/treebank.ts';
import { joinedFile } from '../corpus/write-conllu.ts';
import { align, TextDiffers } from '../scoring/align.ts';
import { fileNotices, runNotices } from '../scoring/notices.ts';
import type { Alignment, ScoringNotice } from '../scoring/run.ts';
import type { Entry } from './entry.ts';
import { fairnessNotices } from './fairness.ts';
import type { FileRow, RunOutline, Training, TreebankOutline } from './outline.ts';
import { cluesOf } from './path-clues.ts';

/** A file in use. Its row takes the problem, if one comes to light. */
export interface Member {
  entry: Entry;
  row: FileRow;
  treebank: Treebank;
}

export interface TreebankFiles {
  name: string;
  train: Member[];
  gold?: Member;
  /** About the choice of the gold file. */
  doubts: Notice[];
  outputs: Member[];
  dev?: File;
  vectors?: File;
  foldsOf?: string;
}

type Aligned = { alignment: Alignment; notices: ScoringNotice[] } | { problem: ScoringNotice };

interface Described {
  file: File;
  statistics: TreebankStatistics;
}

// The study is assembled again after every edit, so whatever reads a whole file is kept.
const alignments = new Memo<Aligned>(1);
const descriptions = new Memo<Described>(1);
const lexicons = new Memo<Lexicon>(1);
const faults = new Memo<Notice[]>();
const overlaps = new Memo<Notice | undefined>(1);
const serials = new Memo<number>();
let serial = 0;

/** A key that stays the same for as long as the files do. */
function keyOf(members: Member[]): string {
  return members.map(({ treebank }) => serials.get(treebank, '', () => serial++)).join();
}

function alignOutput(gold: Member, { treebank, row }: Member): Aligned {
  return alignments.get(treebank, `${keyOf([gold])} ${row.matchingOnly}`, () => {
    try {
      const alignment = align(gold.treebank, treebank, row.matchingOnly);
      return { alignment, notices: runNotices(alignment) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const canMatch = error instanceof TextDiffers && error.matching > 0;
      return { problem: { message: error.message, ...(canMatch && { remedy: 'matchingOnly' as const }) } };
    }
  });
}

function describe(members: Member[]): Described {
  return descriptions.get(members[0].treebank, keyOf(members), () => {
    const parts = members.map(({ treebank }) => treebank);
    const file = parts.length === 1 ? members[0].entry.file : joinedFile(parts, 'train.conllu');
    return { file, statistics: treebankStatistics(...parts) };
  });
}

function trainingNotes(trained?: Training): string[] {
  return [
    ...(trained?.choseEpoch ? ['scored on the set that chose the best epoch'] : []),
    ...(trained?.folds ? [`${trained.folds}-fold cross-validation`] : []),
    ...(trained?.goldTags ? ['parsed with gold tags'] : []),
  ];
}

function alignOutputs(gold: Member, outputs: Member[]): (Run & RunOutline)[] {
  const runs: (Run & RunOutline)[] = [];
  for (const output of outputs) {
    const { path, treebank, system, seed } = output.row;
    const { file, trained, model, record } = output.entry;
    const twin = runs.find((run) => run.system === system && run.seed === seed);
    const aligned = twin
      ? { problem: { message: `${path}: ${twin.path} has the same treebank, system and seed. Change one of them.` } }
      : alignOutput(gold, output);
    if ('problem' in aligned) {
      output.row.problem = aligned.problem;
      continue;
    }
    const runnersUp = output.entry.runnersUp?.flatMap((epoch) => {
      const other = alignOutput(gold, { ...output, treebank: epoch.treebank });
      return 'problem' in other ? [] : other.alignment;
    });
    runs.push({
      treebank,
      system,
      seed,
      path,
      file,
      trained,
      model,
      record,
      runnersUp,
      notes: trainingNotes(trained),
      ...aligned,
    });
  }
  return runs;
}

/** Scores a treebank's outputs, and gathers what there is to say about it. */
export function assembleTreebank({ name, train, gold, doubts, outputs, dev, vectors, foldsOf }: TreebankFiles): {
  outline: TreebankOutline;
  runs: RunOutline[];
  evaluation?: Evaluation;
} {
  const parts = train.map(({ treebank }) => treebank);
  const lexicon =
    parts.length > 0 ? lexicons.get(parts[0], keyOf(train), () => buildLexicon(...parts)) : gold?.entry.lexicon;
  const runs = gold ? alignOutputs(gold, outputs) : [];
  const overlap =
    gold && parts.length > 0
      ? overlaps.get(gold.treebank, keyOf(train), () => overlapNotice(parts, gold.treebank))
      : undefined;
  const notices = [
    ...doubts,
    ...(overlap ? [overlap] : []),
    ...(gold ? faults.get(gold.treebank, '', () => fileNotices(gold.treebank)) : []),
    ...fairnessNotices(runs.map((run) => ({ ...run, scored: scored(run.alignment) }))),
  ];
  return {
    outline: {
      name,
      modelLabelled: gold?.entry.modelLabelled ?? false,
      train: train.length > 0 ? describe(train) : undefined,
      gold: gold && describe([gold]),
      isTestSet: gold && cluesOf(gold.row.path).split === 'test',
      dev,
      vectors,
      foldsOf,
      hasLexicon: lexicon !== undefined,
      notices,
    },
    runs: runs.map(({ system, seed, path, file, model, trained, record, notices }) => ({
      treebank: name,
      system,
      seed,
      path,
      file,
      model,
      trained,
      record,
      notices,
    })),
    evaluation: gold && { name, gold: gold.treebank, lexicon, runs },
  };
}
