import type { Interner } from '../base/interner.ts';
import type { Counts } from './counts.ts';
import type { Distribution } from './interpolation.ts';
import { SuffixGuesser } from './suffix-guesser.ts';
import { EMPTY, NONE } from './tag-grams.ts';
import type { Candidate } from './viterbi.ts';

/** Forms seen at most this often teach the guesser. */
const RARE_FREQUENCY = 10;
/** Forms seen at most this often may take tags that they were not seen with. */
const OPEN_FREQUENCY = 5;
/** A guessed tag is dropped if it is this many times less likely than the best guess, or than the tags seen. */
const GUESS_BEAM = 50;

/** One tag of a known form. */
interface Entry extends Candidate {
  count: number;
}

/** Which tags a word may take, and how well each explains it. */
export class Lexicon {
  private readonly forms: Interner;
  /** Per form. */
  private readonly entries: Entry[][];
  private readonly frequency: Int32Array;
  /** Per tag, what one more token with that tag would add to P(form | tag). */
  private readonly perToken: Float64Array;
  private readonly guesser: SuffixGuesser;
  /** Per tag, P(tag | the word in hand). */
  private readonly guess: Float64Array;

  constructor({ grams, forms, tags }: Counts, { events, logProbability, weights }: Distribution) {
    const tagTotal = new Float64Array(tags.size);
    this.forms = forms;
    this.entries = forms.values.map(() => []);
    this.frequency = new Int32Array(forms.size);
    for (let event = 0; event < events.size; event++) {
      const context = events.first(event);
      const form = events.second(event);
      const count = events.count(event);
      if (context === EMPTY) this.frequency[form] = count;
      if (grams.length(context) !== 1) continue;
      const tag = grams.table.second(context);
      this.entries[form].push({ tag, score: logProbability[event], form, count });
      tagTotal[tag] += count;
    }
    // With the likeliest tag first, the beam is narrow from the start.
    for (const entries of this.entries) if (entries.length > 1) entries.sort((a, b) => b.count - a.count);
    this.perToken = tagTotal.map((total) => weights[1] / total);
    this.guess = new Float64Array(tags.size);
    this.guesser = new SuffixGuesser(this.rareForms(), tags.size);
  }

  /** Never empty. `isFirst` says that the word starts a sentence, where a capital letter tells little. */
  candidates(text: string, isFirst: boolean): Candidate[] {
    let form = this.forms.find(text);
    if (form === NONE) form = this.forms.find(text.normalize());
    if (form === NONE && isFirst) form = this.forms.find(text.toLowerCase());
    const frequency = form === NONE ? 0 : this.frequency[form];
    if (frequency > OPEN_FREQUENCY) return this.entries[form];

    // The guess counts as one more token of the form, shared among the tags.
    const { guess, perToken } = this;
    this.fillGuess(text.normalize(), isFirst);
    const candidates: Candidate[] = [];
    for (const { tag, score } of form === NONE ? [] : this.entries[form]) {
      candidates.push(entry(tag, Math.exp(score) + guess[tag] * perToken[tag], form));
      guess[tag] = 0;
    }
    let best = frequency;
    for (let tag = 0; tag < guess.length; tag++) best = Math.max(best, guess[tag]);
    for (let tag = 0; tag < guess.length; tag++) {
      if (guess[tag] * GUESS_BEAM > best) candidates.push(entry(tag, guess[tag] * perToken[tag], NONE));
    }
    return candidates;
  }

  /** Where no form is rare, the rarest stand in. */
  private rareForms(): { form: string; tag: number }[] {
    const limit = Math.max(
      RARE_FREQUENCY,
      this.frequency.reduce((least, count) => Math.min(least, count)),
    );
    const rare: { form: string; tag: number }[] = [];
    this.forms.values.forEach((form, id) => {
      if (this.frequency[id] <= limit) for (const { tag } of this.entries[id]) rare.push({ form, tag });
    });
    return rare;
  }

  /** Half of the guess goes to the tags of the same word in another case, if that is known. */
  private fillGuess(text: string, isFirst: boolean): void {
    const { guess, guesser } = this;
    const lower = text.toLowerCase();
    const twin = this.inOtherCase(text, lower);
    const spellings = isFirst && lower !== text ? [text, lower] : [text];
    guess.fill(0);
    for (const spelling of spellings) guesser.addGuess(guess, spelling, (twin === NONE ? 1 : 0.5) / spellings.length);
    if (twin === NONE) return;
    for (const { tag, count } of this.entries[twin]) guess[tag] += (0.5 * count) / this.frequency[twin];
  }

  private inOtherCase(text: string, lower: string): number {
    const inLower = lower === text ? NONE : this.forms.find(lower);
    if (inLower !== NONE) return inLower;
    const [initial = ''] = lower;
    const capitalised = initial.toUpperCase() + lower.slice(initial.length);
    return capitalised === text ? NONE : this.forms.find(capitalised);
  }
}

function entry(tag: number, probability: number, form: number): Entry {
  return { tag, score: Math.log(probability), form, count: 0 };
}
