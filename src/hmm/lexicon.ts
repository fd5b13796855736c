import type { Counts } from './counts.ts';
import type { Model } from './model.ts';
import { shapeOf } from './shape.ts';
import { SuffixGuesser } from './suffix-guesser.ts';
import { NONE } from './tag-grams.ts';
import type { Candidate } from './viterbi.ts';

export class Lexicon {
  private readonly firstEntry: Int32Array;
  private readonly nextEntry: Int32Array;
  private readonly tagCount: Float64Array;
  private readonly guesser: SuffixGuesser;

  constructor(
    private readonly counts: Counts,
    private readonly model: Model,
  ) {
    const { events } = model.emission;
    const { grams, forms, tags } = counts;
    this.firstEntry = new Int32Array(forms.size).fill(NONE);
    this.nextEntry = new Int32Array(events.size);
    this.tagCount = new Float64Array(tags.size);
    this.guesser = new SuffixGuesser(tags.size);
    for (let event = 0; event < events.size; event++) {
      if (grams.length(events.first(event)) !== 1) continue;
      const form = events.second(event);
      const tag = grams.table.second(events.first(event));
      this.nextEntry[event] = this.firstEntry[form];
      this.firstEntry[form] = event;
      this.tagCount[tag] += events.count(event);
      const isRare = events.count(events.find(0, form)) <= 10;
      this.guesser.add(isRare ? forms.values[form] : '', isRare ? shapeOf(forms.values[form]) : 99, tag);
    }
  }

  candidates(text: string, isFirst: boolean): Candidate[] {
    const { events, logProbability } = this.model.emission;
    const { forms, grams } = this.counts;
    let form = forms.find(text);
    if (form === NONE && isFirst) form = forms.find(text.toLowerCase());
    const candidates: Candidate[] = [];
    if (form === NONE) {
      const guess = this.guesser.guess(text, shapeOf(text));
      const floor = Math.max(...guess) / 100;
      guess.forEach((share, tag) => {
        if (share > floor) candidates.push({ tag, score: Math.log(share / this.tagCount[tag]), form });
      });
      return candidates;
    }
    for (let event = this.firstEntry[form]; event !== NONE; event = this.nextEntry[event]) {
      candidates.push({ tag: grams.table.second(events.first(event)), score: logProbability[event], form });
    }
    return candidates;
  }
}
