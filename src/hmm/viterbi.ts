import { ArcCache } from './arc-cache.ts';
import { type Candidates, CEILING, EVENT, SCORE, TAG, WIDTH } from './candidates.ts';
import { bitWord } from './followers.ts';
import type { Model, ModelFamily } from './model.ts';
import { BOUNDARY, NONE } from './tag-grams.ts';

/** The path of no words. Its tag is `BOUNDARY`. */
const START = 0;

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
    private readonly family: ModelFamily,
    private readonly model: Model,
    beam: number,
  ) {
    const { grams } = family.counts;
    this.pathTo = new Int32Array(grams.table.size);
    this.arcs = new ArcCache(grams, model);
    this.logBeam = Math.log(beam);
    this.grow(1024);
  }

  startSentence(): void {
    this.states[START] = this.family.counts.start;
    this.first = START;
    this.end = START + 1;
  }

  /** Extends each path by each candidate of the list that starts at row `list`. */
  addWord({ ints, floats }: Candidates, list: number): void {
    const { arcs, pathTo, first, end, logBeam } = this;
    const { followers } = this.family;
    // With one way forward, the emission is the same for every path that will ever be compared.
    const isForced = end - first === 1 && ints[list + WIDTH + TAG] === NONE;
    let next = end;
    let floor = -Infinity;
    for (let row = list; ints[row + TAG] !== NONE; row += WIDTH) {
      if (next + end - first > this.scores.length) this.grow(next + end - first);
      const { states, scores } = this;
      const tag = ints[row + TAG];
      const word = bitWord(tag);
      const event = isForced ? NONE : ints[row + EVENT];
      const ceiling = floats[row + CEILING];
      for (let path = first; path < end; path++) {
        if (scores[path] + ceiling < floor) continue;
        const arc = arcs.find(followers.shorten(states[path], word, 1 << tag), tag);
        let score = scores[path] + arcs.transition(arc);
        if (score + ceiling < floor) continue;
        const longest = event === NONE ? NONE : this.lengthen(event, path);
        score += longest === event ? floats[row + SCORE] : this.model.emission.logProbability[longest];
        if (score < floor) continue;
        if (score - logBeam > floor) floor = score - logBeam;
        const state = arcs.to(arc);
        let slot = pathTo[state];
        if (slot === 0) {
          slot = next++;
          pathTo[state] = slot;
          states[slot] = state;
          this.tags[slot] = tag;
        } else if (score <= scores[slot]) {
          continue;
        }
        this.previous[slot] = path;
        scores[slot] = score;
      }
    }
    this.prune(next, floor);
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
    for (let path = winner, word = outputEnd - 1; path !== START; path = this.previous[path]) {
      output[word--] = this.tags[path];
    }
  }

  /** The emission event with as many of the path's tags before its own as were seen, up to the emission order. */
  private lengthen(event: number, path: number): number {
    const { emissions } = this.family;
    let longest = event;
    let older = path;
    for (let length = 1; length < this.model.orders.emissionOrder; length++) {
      const longer = emissions.child(longest, this.tags[older]);
      if (longer === NONE) break;
      longest = longer;
      older = this.previous[older];
    }
    return longest;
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

  private grow(size: number): void {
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
