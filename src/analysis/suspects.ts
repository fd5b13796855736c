import { type Column, sentenceName, sentenceOf, type Treebank, valueAt } from '../corpus/treebank.ts';
import { ROOT, VERDICT } from '../scoring/run.ts';
import { type Answer, Ballot, type Question } from './ballot.ts';
import { choose, runsOf } from './comparison.ts';
import type { LiveCorpus, LiveRun, LiveTreebank } from './live-corpus.ts';
import { Memo } from './memo.ts';
import type { Annotation, Suspect, SuspectRef } from './results.ts';
import { membersOf } from './select.ts';
import { formsOf } from './sentences.ts';
import type { Scope, Source } from './source.ts';
import { headIndicesOf } from './tree-shape.ts';

/** Numbers only, since there can be a hundred thousand. The rest is found again for those that are shown. */
export interface Candidate {
  ballot: Ballot;
  word: number;
  /** One of the runs that give the answer. */
  leader: number;
  votes: number;
  voters: number;
  systems: number;
  /** How much commoner the proposal is than gold's answer among like words in gold. */
  plausibility: number;
}

/** How often gold gives each answer to words like a given one. */
class Precedents {
  private readonly counts = new Map<number, number>();
  private readonly heads: Int32Array;
  private readonly labelIds: Map<string, number>;

  constructor(
    private readonly gold: Treebank,
    private readonly question: Question,
    private readonly labels: Column,
  ) {
    this.heads = headIndicesOf(gold);
    this.labelIds = new Map(labels.values.map((label, id) => [label, id]));
    for (let word = 0; word < gold.wordCount; word++) {
      const key = this.keyOf(word, this.heads[word], labels.ids[word]);
      this.counts.set(key, (this.counts.get(key) ?? 0) + 1);
    }
  }

  plausibility(word: number, { head, label }: Answer): number {
    const id = this.labelIds.get(label);
    const proposed = id === undefined ? 0 : this.count(word, head, id);
    return (proposed + 1) / this.count(word, this.heads[word], this.labels.ids[word]);
  }

  private count(word: number, head: number, label: number): number {
    return this.counts.get(this.keyOf(word, head, label)) ?? 0;
  }

  /** A tag is set beside the form. An arc is set beside its direction and the tags at both ends. */
  private keyOf(word: number, head: number, label: number): number {
    const { form, upos } = this.gold;
    const labels = this.labels.values.length;
    if (this.question === 'upos') return form.ids[word] * labels + label;
    const tags = upos.ids[word] * (upos.values.length + 1) + (head < 0 ? 0 : upos.ids[head] + 1);
    return (2 * tags + +(head < word)) * labels + label;
  }
}

const precedents = new Memo<Precedents>();

/** A head in another gold sentence is a matter of sentence splitting, and could not be written into the treebank. */
function fitsGold(gold: Treebank, word: number, { head, label }: Answer): boolean {
  return label !== '_' && (head === ROOT || (head >= 0 && sentenceOf(gold, head) === sentenceOf(gold, word)));
}

/** More than half the runs that have the word, and two at least. */
function isMajority(votes: number, voters: number): boolean {
  return votes >= 2 && votes * 2 > voters;
}

function votersOf(treebank: LiveTreebank, systems: string[], question: Question): LiveRun[] {
  const runs = systems.flatMap((system) => runsOf(treebank, system, question === 'arc' ? 'LAS' : 'UPOS'));
  return runs.filter((run) => !run.isRunnerUp);
}

function candidatesOf(treebank: LiveTreebank, systems: string[], question: Question): Candidate[] {
  const { gold } = treebank.evaluation;
  const runs = votersOf(treebank, systems, question);
  const goldLabels = runs.length > 1 ? runs[0].column(question === 'arc' ? 'deprel' : 'upos') : undefined;
  if (!goldLabels) return [];
  const usage = precedents.get(goldLabels, question, () => new Precedents(gold, question, goldLabels));
  const ballot = new Ballot(runs, question);
  const candidates: Candidate[] = [];
  const turnout = ballot.turnout(gold.wordCount);
  for (let word = 0; word < gold.wordCount; word++) {
    const voters = turnout.voters[word];
    if (!isMajority(turnout.against[word], voters)) continue;
    const leader = ballot.leader(word);
    const { votes, systems } = ballot.backing(word, leader);
    const answer = ballot.answer(leader, word);
    if (!isMajority(votes, voters) || !fitsGold(gold, word, answer)) continue;
    const plausibility = usage.plausibility(word, answer);
    candidates.push({ ballot, word, leader, votes, voters, systems: systems.length, plausibility });
  }
  return candidates;
}

/**
 * By the share of the votes, then the systems and the runs behind them, then by what gold does elsewhere.
 * Filters on words are left to `filterSuspects`, so that one ranking serves them all.
 */
export function rankSuspects(corpus: LiveCorpus, query: Parameters<Source['suspects']>[0]): Candidate[] {
  const { systems, chosen } = choose(corpus, query);
  const questions: Question[] = query.column ? [query.column] : ['arc', 'upos'];
  const candidates = chosen.flatMap((treebank) =>
    questions.flatMap((question) => candidatesOf(treebank, systems, question)),
  );
  return candidates.sort(
    (a, b) =>
      b.votes * a.voters - a.votes * b.voters ||
      b.systems - a.systems ||
      b.votes - a.votes ||
      b.plausibility - a.plausibility,
  );
}

/** Those of the ranked words that pass the filters for any of their voters. */
export function filterSuspects(ranked: Candidate[], corpus: LiveCorpus, scope: Scope): Candidate[] {
  const { systems, chosen } = choose(corpus, scope);
  const selectionOf = ({ voters, question }: Ballot): Int32Array => {
    const { evaluation } = voters[0].treebank;
    const treebank = chosen.find((candidate) => candidate.evaluation === evaluation);
    return membersOf(treebank ? [treebank.selectAny(votersOf(treebank, systems, question))] : [], evaluation.gold);
  };
  const ballots = new Set(ranked.map(({ ballot }) => ballot));
  const selections = new Map(Array.from(ballots, (ballot) => [ballot, selectionOf(ballot)]));
  return ranked.filter(({ ballot, word }) => selections.get(ballot)?.[word]);
}

export function isSuspect({ ballot, word }: Candidate, { treebank, line, column }: SuspectRef): boolean {
  const { name, gold } = ballot.voters[0].treebank.evaluation;
  return gold.line[word] === line && name === treebank && ballot.question === column;
}

function kindOf({ ballot, word, leader }: Candidate): Suspect['kind'] {
  const verdict = ballot.voters[leader].scored.verdicts[word];
  if (ballot.question === 'upos') return 'tag';
  if (verdict & VERDICT.label) return 'head';
  return verdict & VERDICT.UAS ? 'label' : 'head and label';
}

export function describeSuspect(candidate: Candidate): Suspect {
  const { ballot, word, leader, voters } = candidate;
  const { treebank } = ballot.voters[leader];
  const answer = ballot.answer(leader, word);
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
    ...{ ...ballot.backing(word, leader), voters },
  };
}
