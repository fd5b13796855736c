import { selectSentences } from '../corpus/builder.ts';
import { type Column, sentenceName, type Treebank, valueAt } from '../corpus/treebank.ts';
import { joinedFile } from '../corpus/write-conllu.ts';
import type { WordMetric } from '../scoring/metrics.ts';
import { populationOf, UNALIGNED, VERDICT } from '../scoring/run.ts';
import { columnsOf } from '../scoring/score.ts';
import { sum } from './average.ts';
import { choose, leadRun } from './comparison.ts';
import type { LiveCorpus, LiveRun, LiveTreebank } from './live-corpus.ts';
import type { SentenceRow } from './results.ts';
import { keepVerdict, sentenceOffsets } from './select.ts';
import type { Scope, SentenceQuery } from './source.ts';

export function formsOf({ form, sentenceStart }: Treebank, sentence: number): string[] {
  return Array.from(form.ids.subarray(sentenceStart[sentence], sentenceStart[sentence + 1]), (id) => form.values[id]);
}

/** Some gold words, by sentence. */
class WordsBySentence {
  private readonly offsets: Int32Array;

  constructor(
    private readonly words: Int32Array,
    private readonly gold: Treebank,
  ) {
    this.offsets = sentenceOffsets(words, gold);
  }

  count(sentence: number): number {
    return this.offsets[sentence + 1] - this.offsets[sentence];
  }

  indices(sentence: number): Int32Array {
    return this.words.subarray(this.offsets[sentence], this.offsets[sentence + 1]);
  }

  ids(sentence: number): number[] {
    return Array.from(this.indices(sentence), (word) => word - this.gold.sentenceStart[sentence] + 1);
  }

  sentences(): number[] {
    return this.gold.comments.map((_, sentence) => sentence).filter((sentence) => this.count(sentence) > 0);
  }
}

/** What a run says of the gold words, in what a metric looks at. */
interface Answers {
  verdicts: Uint16Array;
  systemOf: Int32Array;
  head?: Int32Array;
  /** Per system word. */
  columns: Column[];
}

function answersOf(run: LiveRun, metric: WordMetric): Answers {
  const { verdicts, systemOf, head, system } = run.scored;
  if (populationOf(metric) !== 'scored')
    return { verdicts, systemOf, head, columns: metric === 'UAS' ? [] : [run.relations] };
  return { verdicts, systemOf, head: undefined, columns: columnsOf(metric).map((name) => system[name]) };
}

function agree(a: Answers, b: Answers, word: number): boolean {
  const inA = a.systemOf[word];
  const inB = b.systemOf[word];
  if (inA === UNALIGNED || inB === UNALIGNED) return inA === inB;
  if (a.head?.[word] !== b.head?.[word]) return false;
  return a.columns.every((column, at) => valueAt(column, inA) === valueAt(b.columns[at], inB));
}

/** Whether some run has the word wrong, and another has it right or wrong in another way. */
function isDisputed(runs: Answers[], word: number, counted: number, correct: number): boolean {
  let anyRight = false;
  let firstWrong: Answers | undefined;
  for (let at = 0; at < runs.length; at++) {
    const run = runs[at];
    if (run.verdicts[word] & correct) anyRight = true;
    else if (!(run.verdicts[word] & counted)) continue;
    else if (!firstWrong) firstWrong = run;
    else if (anyRight || !agree(run, firstWrong, word)) return true;
  }
  return anyRight && firstWrong !== undefined;
}

/** One treebank's part of a sentence list. */
class Listing {
  readonly name: string;
  readonly selected: WordsBySentence;
  private readonly runs: LiveRun[];
  private readonly wrong: (WordsBySentence | undefined)[];
  private answers?: Answers[];

  constructor(
    private readonly treebank: LiveTreebank,
    systems: string[],
    private readonly query: SentenceQuery,
  ) {
    const { gold } = treebank.evaluation;
    this.name = treebank.name;
    const runs = systems.map((system) => leadRun(treebank, system, query.seed));
    this.selected = new WordsBySentence(treebank.selectAny(runs.filter((run) => run !== undefined)), gold);
    const scoring = runs.map((run) => (run?.gives(query.metric) ? run : undefined));
    this.runs = scoring.filter((run) => run !== undefined);
    this.wrong = scoring.map(
      (run) => run && new WordsBySentence(keepVerdict(run.words, run.scored, query.metric, false), gold),
    );
  }

  /** The list puts the highest first. */
  rank(sentence: number): number {
    const { sentenceStart } = this.treebank.evaluation.gold;
    const [first, second] = this.wrong;
    switch (this.query.sort) {
      case 'errors':
        return sum(this.wrong.map((words) => words?.count(sentence) ?? 0));
      case 'disagreement':
        return this.disagreement(sentence);
      case 'length':
        return sentenceStart[sentence + 1] - sentenceStart[sentence];
      case 'wins':
        return first && second && this.areBothScored(sentence) ? second.count(sentence) - first.count(sentence) : 0;
      default:
        return 0;
    }
  }

  row(sentence: number): SentenceRow {
    const { name, evaluation, narrowed } = this.treebank;
    const { gold } = evaluation;
    return {
      treebank: name,
      sentence,
      name: sentenceName(gold, sentence),
      line: gold.line[gold.sentenceStart[sentence]],
      forms: formsOf(gold, sentence),
      marked: narrowed ? this.selected.ids(sentence) : [],
      wrong: this.wrong.map((words) => words?.ids(sentence) ?? null),
      disagreement: this.disagreement(sentence),
    };
  }

  /** A run that is scored in part has no errors in the rest, which is no win. */
  private areBothScored(sentence: number): boolean {
    const words = this.selected.indices(sentence);
    return this.runs.slice(0, 2).every(({ scored: { verdicts } }) => words.some((word) => verdicts[word] !== 0));
  }

  private disagreement(sentence: number): number {
    const { metric } = this.query;
    const counted = VERDICT[populationOf(metric)];
    const correct = VERDICT[metric];
    this.answers ??= this.runs.map((run) => answersOf(run, metric));
    const words = this.selected.indices(sentence);
    let count = 0;
    for (let at = 0; at < words.length; at++) if (isDisputed(this.answers, words[at], counted, correct)) count++;
    return count;
  }
}

/** A whole list in order, whose rows are made only when they are shown. */
export interface RankedSentences {
  systems: string[];
  words: number;
  entries: { listing: Listing; sentence: number; rank: number }[];
}

export function rankSentences(corpus: LiveCorpus, query: SentenceQuery): RankedSentences {
  const { systems, chosen } = choose(corpus, query);
  const all = chosen.flatMap((treebank) => {
    const listing = new Listing(treebank, systems, query);
    return listing.selected.sentences().map((sentence) => ({ listing, sentence, rank: listing.rank(sentence) }));
  });
  const entries = (query.sort === 'wins' ? all.filter(({ rank }) => rank > 0) : all).sort((a, b) => b.rank - a.rank);
  return { systems, entries, words: sum(entries.map(({ listing, sentence }) => listing.selected.count(sentence))) };
}

/** The system's sentences that have a word in any of the given gold sentences. */
function systemSentences({ scored: { system, goldSentenceOf } }: LiveRun, goldSentences: number[]): number[] {
  const wanted = new Set(goldSentences);
  const overlaps = (sentence: number): boolean =>
    goldSentenceOf
      .subarray(system.sentenceStart[sentence], system.sentenceStart[sentence + 1])
      .some((gold) => wanted.has(gold));
  return system.comments.map((_, sentence) => sentence).filter(overlaps);
}

/** The sentences within the filters as CoNLL-U, from gold or from the files of `system`. */
export function filteredConllu(corpus: LiveCorpus, query: Scope & { system?: string }): File {
  const { systems, chosen } = choose(corpus, query);
  const parts = chosen.flatMap((treebank) => {
    const { gold } = treebank.evaluation;
    const runs = systems.flatMap((system) => leadRun(treebank, system, query.seed) ?? []);
    const sentences = new WordsBySentence(treebank.selectAny(runs), gold).sentences();
    if (query.system === undefined) return selectSentences(gold, sentences);
    const run = leadRun(treebank, query.system, query.seed);
    return run ? selectSentences(run.scored.system, systemSentences(run, sentences)) : [];
  });
  return joinedFile(parts, `${query.system ?? 'gold'}.conllu`);
}
