import { InputError, quote } from '../base/errors.ts';
import { describeSwitches } from '../scoring/metrics.ts';
import { agreement, oracle } from './agreement.ts';
import { breakdown, contentsOf, metricTable } from './breakdown.ts';
import { choose, leadRun } from './comparison.ts';
import { crossBreakdown } from './cross-breakdown.ts';
import { causes, confusion, patterns } from './error-kinds.ts';
import type { Evaluation } from './evaluation.ts';
import { intervals, pairwise } from './intervals.ts';
import { type LiveCorpus, liveCorpus } from './live-corpus.ts';
import { Memo } from './memo.ts';
import { filteredConllu, type RankedSentences, rankSentences } from './sentences.ts';
import { slices } from './slices.ts';
import type { Page, Scope, Source } from './source.ts';
import { type Candidate, describeSuspect, filterSuspects, isSuspect, rankSuspects } from './suspects.ts';
import { scoredTrees } from './trees/from-runs.ts';
import { inTurns } from './turns.ts';
import { writeReport } from './write-report.ts';

const PAGE_LENGTH = 100;

function pageOf<Item>(items: Item[], { offset = 0, limit = PAGE_LENGTH }: Page): Item[] {
  return items.slice(offset, offset + limit);
}

/** The page has the item `found` in its middle, if there is one. */
function offsetAround(found: number, { offset = 0, limit = PAGE_LENGTH }: Page): number {
  return found < 0 ? offset : Math.max(0, found - Math.floor(limit / 2));
}

function listKey(query: Page): string {
  return JSON.stringify({ ...query, offset: undefined, limit: undefined, around: undefined });
}

/** Computes every answer from the words of the treebanks and their runs. */
export class LiveSource implements Source {
  /** The queries of one view share their filters, and a list is asked for a page at a time. */
  private readonly corpora = new Memo<LiveCorpus>(3);
  private readonly sentenceLists = new Memo<RankedSentences>(2);
  private readonly suspectRankings = new Memo<Candidate[]>(1);
  private readonly suspectLists = new Memo<Candidate[]>(1);

  /** `systems` gives their order, which is otherwise that of the runs. */
  constructor(
    private readonly evaluations: Evaluation[],
    private readonly systems = [...new Set(evaluations.flatMap(({ runs }) => runs.map(({ system }) => system)))],
  ) {}

  readonly contents: Source['contents'] = async () => contentsOf(this.corpus({}), true);
  readonly breakdown: Source['breakdown'] = this.answering(breakdown);
  readonly crossBreakdown: Source['crossBreakdown'] = this.answering(crossBreakdown);
  readonly metricTable: Source['metricTable'] = this.answering(metricTable);
  readonly intervals: Source['intervals'] = async (query) => inTurns(intervals(this.corpus(query), query));
  readonly pairwise: Source['pairwise'] = async (query) => inTurns(pairwise(this.corpus(query), query));
  readonly agreement: Source['agreement'] = this.answering(agreement);
  readonly oracle: Source['oracle'] = this.answering(oracle);
  readonly confusion: Source['confusion'] = this.answering(confusion);
  readonly patterns: Source['patterns'] = this.answering(patterns);
  readonly slices: Source['slices'] = this.answering(slices);
  readonly causes: Source['causes'] = this.answering(causes);
  readonly conllu: Source['conllu'] = this.answering(filteredConllu);
  readonly report = this.answering(writeReport);

  readonly sentences: Source['sentences'] = async (query) => {
    const rank = (): RankedSentences => rankSentences(this.corpus(query), query);
    const { systems, words, entries } = this.sentenceLists.get(this, listKey(query), rank);
    const { around, limit } = query;
    const found = entries.findIndex(
      ({ listing, sentence }) => sentence === around?.sentence && listing.name === around.treebank,
    );
    const offset = offsetAround(found, query);
    const rows = pageOf(entries, { offset, limit }).map(({ listing, sentence }) => listing.row(sentence));
    return { systems, total: entries.length, words, offset, rows };
  };

  readonly suspects: Source['suspects'] = async (query) => {
    const whole = { ...query, filters: [] };
    const all = this.suspectRankings.get(this, listKey(whole), () => rankSuspects(this.corpus(whole), whole));
    const ranked = this.suspectLists.get(this, listKey(query), () => filterSuspects(all, this.corpus(query), query));
    const { around, limit } = query;
    const offset = offsetAround(around ? ranked.findIndex((one) => isSuspect(one, around)) : -1, query);
    return { total: ranked.length, offset, rows: pageOf(ranked, { offset, limit }).map(describeSuspect) };
  };

  readonly trees: Source['trees'] = async (query) => {
    const corpus = this.corpus(query);
    const treebank = corpus.treebanks.find(({ name }) => name === query.treebank);
    if (treebank?.evaluation.gold.comments[query.sentence] === undefined) {
      throw new InputError(`This study has no sentence ${query.sentence + 1} in ${quote(query.treebank)}.`);
    }
    const runs = choose(corpus, query).systems.flatMap((system) => leadRun(treebank, system, query.seed) ?? []);
    const named = runs.map(({ system, scored }) => ({ name: system, run: scored }));
    return scoredTrees(treebank.evaluation.gold, query.sentence, named, query.tags);
  };

  private answering<Query extends Scope, Result>(
    answer: (corpus: LiveCorpus, query: Query) => Result,
  ): (query: Query) => Promise<Result> {
    return async (query) => answer(this.corpus(query), query);
  }

  private corpus({ filters = [], switches, seed }: Scope): LiveCorpus {
    const key = JSON.stringify([filters, describeSwitches(switches), seed]);
    return this.corpora.get(this, key, () => liveCorpus(this.evaluations, this.systems, { filters, switches, seed }));
  }
}
