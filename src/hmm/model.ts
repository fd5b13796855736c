import type { Counts } from './counts.ts';
import { type Distribution, interpolate } from './interpolation.ts';
import { historyLength } from './settings.ts';
import { EMPTY, NONE, type TagGrams } from './tag-grams.ts';

/**
 * The hidden Markov model. A state is the longest gram that ends the tags so far, up to the history that the orders
 * need. Older tags than a gram holds change no probability, so merging paths by state is exact.
 */
export class Model {
  readonly grams: TagGrams;
  readonly start: number;
  readonly emission: Distribution;
  /** Per gram, log P(its newest tag | its other tags). */
  readonly transition: Float32Array;
  /** Per gram, the state that it leads to. */
  readonly state: Int32Array;
  /** Per gram, the part of it that a word depends on. */
  readonly emissionContext: Int32Array;

  constructor({ grams, emissions, settings, start }: Counts) {
    const { table } = grams;
    this.grams = grams;
    this.start = start;
    this.emission = interpolate(emissions, grams, settings.emissionOrder);
    this.transition = new Float32Array(table.size);
    this.state = new Int32Array(table.size);
    this.emissionContext = new Int32Array(table.size);
    const { events, logProbability } = interpolate(table, grams, settings.tagOrder);
    for (let gram = EMPTY + 1; gram < table.size; gram++) {
      const event = events.find(table.first(gram), table.second(gram));
      this.transition[gram] = event === NONE ? this.transition[grams.tail(gram)] : logProbability[event];
      this.state[gram] = grams.last(gram, historyLength(settings));
      this.emissionContext[gram] = grams.last(gram, settings.emissionOrder);
    }
  }

  /** log P(form | context) if the form was seen with two or more of the context's last tags, and otherwise `byTagAlone`. */
  emit(longest: number, form: number, byTagAlone: number): number {
    const { grams, emission } = this;
    for (let context = longest; grams.length(context) > 1; context = grams.tail(context)) {
      const event = emission.events.find(context, form);
      if (event !== NONE) return emission.logProbability[event];
    }
    return byTagAlone;
  }
}
