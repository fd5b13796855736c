import { type Column, sentenceName, sentenceOf, type Treebank, valueAt } from '../corpus/treebank.ts';
import { ROOT, VERDICT } from '../scoring/run.ts';
import { choose } from './comparison.ts';
import type { LiveCorpus, LiveRun, LiveTreebank } from './live-corpus.ts';
import { Memo } from './memo.ts';
import type { Annotation, Suspect } from './results.ts';
import { formsOf } from './sentences.ts';
import type { Source } from './source.ts';
import { headIndicesOf } from './tree-shape.ts';

type Question = 'arc' | 'upos';

/** An answer for a gold word: a head (a word index or `ROOT`) with a relation; or a tag, whose head is of no account. */
interface Answer {
  head: number;
  label: string;
}

export interface Candidate {
  treebank: LiveTreebank;
  question: Question;
  word: number;
  answer: Answer;
  backers: LiveRun[];
  systems: string[];
  voters: number;
  /** How much commoner the proposal is than gold's answer among like words in gold. */
  plausibility: number;
}

/** How often gold gives each answer to words like a given one. */
class Precedents {
  private readonly counts = new Map<string, number>();
  private readonly heads: Int32Array;

  constructor(
    private readonly gold: Treebank,
    private readonly question: Question,
    private readonly labels: Column,
  ) {
    this.heads = headIndicesOf(gold);
    for (let word = 0; word < gold.wordCount; word++) {
      const key = this.keyOf(word, this.goldAnswer(word));
      this.counts.set(key, (this.counts.get(key) ?? 0) + 1);
    }
  }

  plausibility(word: number, answer: Answer): number {
    const count = (given: Answer): number => this.counts.get(this.keyOf(word, given)) ?? 0;
    return (count(answer) + 1) / count(this.goldAnswer(word));
  }

  private goldAnswer(word: number): Answer {
    return { head: this.heads[word], label: valueAt(this.labels, word) };
  }

  /** A tag is set beside the form. An arc is set beside its direction and the tags at both ends. */
  private keyOf(word: number, { head, label }: Answer): string {
    const { form, upos } = this.gold;
    if (this.question === 'upos') return `${form.ids[word]} ${label}`;
    return `${upos.ids[word]} ${head < 0 ? '' : upos.ids[head]} ${head < word} ${label}`;
  }
}

const precedents = new Memo<Precedents>();

/** Counts the runs' answers, a word at a time. */
class Ballot {
  private readonly runs: { verdicts: Uint16Array; systemOf: Int32Array; head: Int32Array; labels: Column }[];
  private readonly correct: number;
  private readonly counted: number;

  constructor(
    private readonly voters: LiveRun[],
    private readonly question: Question,
  ) {
    const isArc = question === 'arc';
    this.runs = voters.map((run) => {
      const { verdicts, systemOf, head, system } = run.scored;
      return { verdicts, systemOf, head, labels: isArc ? run.relations : system.upos };
    });
    this.correct = isArc ? VERDICT.LAS : VERDICT.UPOS;
    this.counted = VERDICT.Words | (isArc ? VERDICT.attached : VERDICT.scored);
  }

  /** The answer of more than half the runs that have the word, and of two at least, if it is not gold's. */
  vote(word: number): Pick<Candidate, 'answer' | 'backers' | 'voters'> | undefined {
    let voters = 0;
    let against = 0;
    for (const { verdicts } of this.runs) {
      if ((verdicts[word] & this.counted) !== this.counted) continue;
      voters++;
      if (!(verdicts[word] & this.correct)) against++;
    }
    if (against < 2 || against * 2 <= voters) return undefined;
    // Boyer and Moore's vote: if any answer has a majority, it is the one left leading.
    let leader = 0;
    for (let run = 0, lead = 0; run < this.runs.length; run++) {
      if (!this.dissents(run, word)) continue;
      if (lead === 0) leader = run;
      lead += this.agree(run, leader, word) ? 1 : -1;
    }
    const backers = this.voters.filter((_, run) => this.dissents(run, word) && this.agree(run, leader, word));
    if (backers.length < 2 || backers.length * 2 <= voters) return undefined;
    return { answer: { head: this.headIn(leader, word), label: this.labelIn(leader, word) }, backers, voters };
  }

  private dissents(run: number, word: number): boolean {
    return (this.runs[run].verdicts[word] & (this.counted | this.correct)) === this.counted;
  }

  private agree(a: number, b: number, word: number): boolean {
    return this.headIn(a, word) === this.headIn(b, word) && this.labelIn(a, word) === this.labelIn(b, word);
  }

  private headIn(run: number, word: number): number {
    return this.question === 'arc' ? this.runs[run].head[word] : ROOT;
  }

  private labelIn(run: number, word: number): string {
    return valueAt(this.runs[run].labels, this.runs[run].systemOf[word]);
  }
}

/** A head in another gold sentence is a matter of sentence splitting, and could not be written into the treebank. */
function fitsGold(gold: Treebank, word: number, { head, label }: Answer): boolean {
  return label !== '_' && (head === ROOT || (head >= 0 && sentenceOf(gold, head) === sentenceOf(gold, word)));
}

function candidatesOf(treebank: LiveTreebank, systems: string[], question: Question): Candidate[] {
  const { gold } = treebank.evaluation;
  const runs = treebank.runs.filter(
    (run) => systems.includes(run.system) && !run.isRunnerUp && run.gives(question === 'arc' ? 'LAS' : 'UPOS'),
  );
  const goldLabels = runs.length > 1 ? runs[0].column(question === 'arc' ? 'deprel' : 'upos') : undefined;
  if (!goldLabels) return [];
  const usage = precedents.get(goldLabels, question, () => new Precedents(gold, question, goldLabels));
  const ballot = new Ballot(runs, question);
  const candidates: Candidate[] = [];
  for (const word of treebank.selectAny(runs)) {
    const outcome = ballot.vote(word);
    if (!outcome || !fitsGold(gold, word, outcome.answer)) continue;
    const backing = systems.filter((system) => outcome.backers.some((run) => run.system === system));
    candidates.push({
      treebank,
      question,
      word,
      ...outcome,
      systems: backing,
      plausibility: usage.plausibility(word, outcome.answer),
    });
  }
  return candidates;
}

/** By the share of the votes, then the systems and the runs behind them, then by what gold does elsewhere. */
export function rankSuspects(corpus: LiveCorpus, query: Parameters<Source['suspects']>[0]): Candidate[] {
  const { systems, chosen } = choose(corpus, query);
  const questions: Question[] = query.column ? [query.column] : ['arc', 'upos'];
  const candidates = chosen.flatMap((treebank) =>
    questions.flatMap((question) => candidatesOf(treebank, systems, question)),
  );
  return candidates.sort(
    (a, b) =>
      b.backers.length / b.voters - a.backers.length / a.voters ||
      b.systems.length - a.systems.length ||
      b.backers.length - a.backers.length ||
      b.plausibility - a.plausibility,
  );
}

function kindOf({ question, word, backers }: Candidate): Suspect['kind'] {
  const verdict = backers[0].scored.verdicts[word];
  if (question === 'upos') return 'tag';
  if (verdict & VERDICT.label) return 'head';
  return verdict & VERDICT.UAS ? 'label' : 'head and label';
}

export function describeSuspect(candidate: Candidate): Suspect {
  const { treebank, word, answer, backers, systems, voters } = candidate;
  const { gold } = treebank.evaluation;
  const sentence = sentenceOf(gold, word);
  const first = gold.sentenceStart[sentence];
  const forms = formsOf(gold, sentence);
  const attachedTo = (head: number): Pick<Annotation, 'head' | 'headForm'> => ({
    head,
    headForm: forms[head - 1] ?? 'ROOT',
  });
  const annotated = {
    ...attachedTo(gold.head[word]),
    deprel: valueAt(gold.deprel, word),
    upos: valueAt(gold.upos, word),
  };
  const kind = kindOf(candidate);
  const proposed = {
    ...annotated,
    ...(kind.startsWith('head') && attachedTo(answer.head === ROOT ? 0 : answer.head - first + 1)),
    ...(kind.endsWith('label') && { deprel: answer.label }),
    ...(kind === 'tag' && { upos: answer.label }),
  };
  return {
    ...{
      treebank: treebank.name,
      sentence,
      name: sentenceName(gold, sentence),
      file: gold.file,
      line: gold.line[word],
    },
    ...{ id: word - first + 1, form: forms[word - first], forms, kind, gold: annotated, proposed },
    ...{ systems, votes: backers.length, voters },
  };
}
