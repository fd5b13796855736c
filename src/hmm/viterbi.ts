import { ArcCache } from './arc-cache.ts';
import type { Model } from './model.ts';
import { BOUNDARY, NONE } from './tag-grams.ts';

/** A tag that a word may take. */
export interface Candidate {
  tag: number;
  /** log P(word | tag), give or take a constant that is the same for all of the word's candidates. */
  score: number;
  /** The form whose emissions in longer contexts apply, or `NONE` if the tag is a guess. */
  form: number;
}

/** Beam Viterbi. It keeps its lattice from one sentence to the next, so that tagging allocates nothing. */
export class Viterbi {
  /** The lattice: the best path to each state, word after word, with its last tag and the path that it extends. */
  private states: Int32Array = new Int32Array(0);
  private tags: Int32Array = new Int32Array(0);
  private previous: Int32Array = new Int32Array(0);
  private scores: Float64Array = new Float64Array(0);
  /** The paths through the latest word are those from `first` up to `end`. */
  private first = 0;
  private end = 0;
  /** Per state, its path through the word being added, or 0. */
  private readonly pathTo: Int32Array;
  private readonly arcs: ArcCache;
  private readonly logBeam: number;

  /** A path is dropped once the best is more than `beam` times as likely. */
  constructor(
    private readonly model: Model,
    beam: number,
  ) {
    this.pathTo = new Int32Array(model.state.length);
    this.arcs = new ArcCache(model);
    this.logBeam = Math.log(beam);
    this.reserve(1024);
  }

  startSentence(): void {
    this.states[0] = this.model.start;
    this.first = 0;
    this.end = 1;
  }

  addWord(candidates: Candidate[]): void {
    this.reserve(this.end + (this.end - this.first) * candidates.length);
    const { model, arcs, states, tags, previous, scores, pathTo, first, end, logBeam } = this;
    // With one way forward, the emission is the same for every path that will ever be compared.
    const isForced = candidates.length === 1 && end - first === 1;
    let next = end;
    let best = -Infinity;
    for (let candidate = 0; candidate < candidates.length; candidate++) {
      const { tag, score: byTagAlone, form } = candidates[candidate];
      let context = NONE;
      let emission = byTagAlone;
      for (let path = first; path < end; path++) {
        const arc = arcs.find(states[path], tag);
        // Paths that end alike are neighbours, so the emission seldom changes from one to the next.
        if (form !== NONE && !isForced && arcs.emissionContext(arc) !== context) {
          context = arcs.emissionContext(arc);
          emission = model.emit(context, form, byTagAlone);
        }
        const score = scores[path] + arcs.transition(arc) + emission;
        if (score < best - logBeam) continue;
        if (score > best) best = score;
        const state = arcs.to(arc);
        if (pathTo[state] === 0) pathTo[state] = next++;
        else if (score <= scores[pathTo[state]]) continue;
        const slot = pathTo[state];
        states[slot] = state;
        tags[slot] = tag;
        previous[slot] = path;
        scores[slot] = score;
      }
    }
    this.prune(next, best - logBeam);
  }

  /** Writes the sentence's best tags to the places in `output` just before `outputEnd`. */
  endSentence(output: Int32Array, outputEnd: number): void {
    const { arcs, states, scores } = this;
    let best = -Infinity;
    let winner = this.first;
    for (let path = this.first; path < this.end; path++) {
      const score = scores[path] + arcs.transition(arcs.find(states[path], BOUNDARY));
      if (score > best) {
        best = score;
        winner = path;
      }
    }
    for (let path = winner, word = outputEnd - 1; path > 0; path = this.previous[path])
      output[word--] = this.tags[path];
  }

  /** Makes the new paths, up to `next`, the latest ones, without those that score under `floor`. */
  private prune(next: number, floor: number): void {
    const { states, tags, previous, scores, pathTo } = this;
    let kept = this.end;
    for (let path = this.end; path < next; path++) {
      pathTo[states[path]] = 0;
      if (scores[path] < floor) continue;
      states[kept] = states[path];
      tags[kept] = tags[path];
      previous[kept] = previous[path];
      scores[kept++] = scores[path];
    }
    this.first = this.end;
    this.end = kept;
  }

  private reserve(size: number): void {
    if (size <= this.scores.length) return;
    this.states = copyInto(new Int32Array(2 * size), this.states);
    this.tags = copyInto(new Int32Array(2 * size), this.tags);
    this.previous = copyInto(new Int32Array(2 * size), this.previous);
    this.scores = copyInto(new Float64Array(2 * size), this.scores);
  }
}

function copyInto<Items extends Int32Array | Float64Array>(larger: Items, items: Items): Items {
  larger.set(items);
  return larger;
}
