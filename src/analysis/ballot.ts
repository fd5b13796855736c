import { Interner } from '../base/interner.ts';
import { relationOf } from '../scoring/labels.ts';
import { ROOT, VERDICT } from '../scoring/run.ts';
import type { LiveRun } from './live-corpus.ts';

export type Question = 'arc' | 'upos';

/** An answer for a gold word: a head (a word index or `ROOT`) with a relation; or a tag, whose head is of no account. */
export interface Answer {
  head: number;
  label: string;
}

/** Counts the runs' answers. A run is known by its place among the voters. */
export class Ballot {
  private readonly runs: {
    verdicts: Uint16Array;
    systemOf: Int32Array;
    head: Int32Array;
    ids: Int32Array;
    labelOf: number[];
  }[];
  /** The labels of all runs. A run's `labelOf` leads here from the `ids` of its own column. */
  private readonly labels = new Interner();
  private readonly correct: number;
  private readonly counted: number;

  /** `voters` are in the order of their systems. */
  constructor(
    readonly voters: LiveRun[],
    readonly question: Question,
  ) {
    const isArc = question === 'arc';
    this.runs = voters.map((run) => {
      const { verdicts, systemOf, head, system, switches } = run.scored;
      const { ids, values } = isArc ? system.deprel : system.upos;
      const labelOf = values.map((value) => this.labels.intern(isArc ? relationOf(value, switches) : value));
      return { verdicts, systemOf, head, ids, labelOf };
    });
    this.correct = isArc ? VERDICT.LAS : VERDICT.UPOS;
    this.counted = VERDICT.Words | (isArc ? VERDICT.attached : VERDICT.scored);
  }

  /** Per word, how many runs have it, and how many of those differ from gold. */
  turnout(wordCount: number): { voters: Int32Array; against: Int32Array } {
    const { counted, correct } = this;
    const voters = new Int32Array(wordCount);
    const against = new Int32Array(wordCount);
    for (const { verdicts } of this.runs) {
      for (let word = 0; word < wordCount; word++) {
        voters[word] += +((verdicts[word] & counted) === counted);
        against[word] += +((verdicts[word] & (counted | correct)) === counted);
      }
    }
    return { voters, against };
  }

  /** Boyer and Moore's vote among the runs that differ from gold: if an answer has a majority, this run gives it. */
  leader(word: number): number {
    let leader = 0;
    for (let run = 0, lead = 0; run < this.runs.length; run++) {
      if (!this.dissents(run, word)) continue;
      if (lead === 0) leader = run;
      lead += this.agree(run, leader, word) ? 1 : -1;
    }
    return leader;
  }

  /** How many runs give the leader's answer, and of which systems they are. */
  backing(word: number, leader: number): { votes: number; systems: string[] } {
    let votes = 0;
    const systems: string[] = [];
    for (let run = 0; run < this.runs.length; run++) {
      if (!this.dissents(run, word) || !this.agree(run, leader, word)) continue;
      votes++;
      if (systems.at(-1) !== this.voters[run].system) systems.push(this.voters[run].system);
    }
    return { votes, systems };
  }

  answer(run: number, word: number): Answer {
    return { head: this.headIn(run, word), label: this.labels.values[this.labelIn(run, word)] };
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

  private labelIn(run: number, word: number): number {
    const { labelOf, ids, systemOf } = this.runs[run];
    return labelOf[ids[systemOf[word]]];
  }
}
