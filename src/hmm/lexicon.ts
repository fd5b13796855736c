import type { Interner } from '../base/interner.ts';
import { Candidates } from './candidates.ts';
import type { EmissionEvents } from './emission-events.ts';
import type { ModelFamily } from './model.ts';
import type { MorphTable } from './morph-table.ts';
import { SuffixGuesser } from './suffix-guesser.ts';
import { BOUNDARY, NONE } from './tag-grams.ts';

/** Forms seen at most this often may take tags that they were not seen with. */
const OPEN_FREQUENCY = 5;
/** A guessed tag is dropped if it is this many times less likely than the best guess, or than the tags seen. */
const GUESS_BEAM = 50;
/** The least that is guessed for a tag from the morphological table, which no rare form may have had. */
const LEAST_GUESS = 1e-4;

/** Which tags a word may take. It does not depend on the orders. */
export class Lexicon {
  readonly candidates = new Candidates();
  private readonly forms: Interner;
  private readonly tags: Interner;
  /** A form is an event too. */
  private readonly events: EmissionEvents;
  private readonly tagTotal: Float64Array;
  private readonly guesser: SuffixGuesser;
  /** Per tag, P(tag | the word in hand). */
  private readonly guess: Float64Array;

  constructor(
    { counts, emissions }: ModelFamily,
    private readonly maxGuessedTags: number,
    private readonly table?: MorphTable,
  ) {
    const { forms, tags, settings } = counts;
    this.forms = forms;
    this.tags = tags;
    this.events = emissions;
    this.tagTotal = new Float64Array(tags.size);
    for (let form = 0; form < forms.size; form++) {
      for (const event of emissions.children(form)) this.tagTotal[emissions.tag[event]] = emissions.total[event];
    }
    this.guess = new Float64Array(tags.size);
    this.guesser = new SuffixGuesser(this.rareForms(settings.rareFrequency), tags.size, settings.suffixLength);
  }

  /** Whether training showed this very form. */
  has(written: string): boolean {
    return this.forms.find(written.normalize()) !== NONE;
  }

  /** The form that a word is scored as, or `NONE`. At the start of a sentence, a capital letter tells little. */
  formOf(written: string, isFirst: boolean): number {
    const text = written.normalize();
    const form = this.forms.find(text);
    return form === NONE && isFirst ? this.forms.find(text.toLowerCase()) : form;
  }

  /** Adds a word's list to `candidates`, and gives its first row. It is never empty. */
  addList(written: string, isFirst: boolean): number {
    const { candidates, guess, tagTotal, events } = this;
    const text = written.normalize();
    const list = candidates.end;
    const form = this.formOf(text, isFirst);
    const frequency = form === NONE ? 0 : events.count[form];
    const isOpen = frequency <= OPEN_FREQUENCY;
    // The guess counts as one more token of the form, shared among the tags.
    if (isOpen) this.fillGuess(text, isFirst);
    // With the likeliest tag first, the beam is narrow from the start.
    const seen = form === NONE ? [] : events.children(form).sort((a, b) => events.count[b] - events.count[a]);
    for (const event of seen) {
      const tag = events.tag[event];
      candidates.add(tag, event, isOpen ? guess[tag] / tagTotal[tag] : 0);
      guess[tag] = 0;
    }
    if (isOpen) {
      const listed = form === NONE ? this.listedTags(text) : [];
      for (const tag of listed) guess[tag] = Math.max(guess[tag], LEAST_GUESS);
      for (const tag of listed.length > 0 ? listed : this.likelyTags(frequency)) {
        candidates.add(tag, NONE, guess[tag] / tagTotal[tag]);
      }
    }
    candidates.endList();
    return list;
  }

  /** The morphological table's tags for a word, of those that the model has. */
  private listedTags(text: string): number[] {
    const listed = this.table?.get(text) ?? [];
    return listed.map((tag) => this.tags.find(tag)).filter((tag) => tag > BOUNDARY);
  }

  private likelyTags(frequency: number): number[] {
    const { guess } = this;
    const likely: number[] = [];
    let best = frequency;
    for (let tag = 0; tag < guess.length; tag++) {
      if (guess[tag] * GUESS_BEAM <= best) continue;
      likely.push(tag);
      if (guess[tag] > best) best = guess[tag];
    }
    return likely
      .filter((tag) => guess[tag] * GUESS_BEAM > best)
      .sort((a, b) => guess[b] - guess[a])
      .slice(0, this.maxGuessedTags);
  }

  /** Where no form is rare, the rarest stand in. */
  private rareForms(rareFrequency: number): { form: string; tag: number }[] {
    const { forms, events } = this;
    const { count } = events;
    const rarest = count.subarray(0, forms.size).reduce((least, frequency) => Math.min(least, frequency));
    const rare: { form: string; tag: number }[] = [];
    forms.values.forEach((form, id) => {
      if (count[id] > Math.max(rareFrequency, rarest)) return;
      for (const event of events.children(id)) rare.push({ form, tag: events.tag[event] });
    });
    return rare;
  }

  /** Half of the guess goes to the tags of the same word in another case, if that is known. */
  private fillGuess(text: string, isFirst: boolean): void {
    const { guess, guesser, events } = this;
    const lower = text.toLowerCase();
    const twin = this.inOtherCase(text, lower);
    const spellings = isFirst && lower !== text ? [text, lower] : [text];
    guess.fill(0);
    for (const spelling of spellings) guesser.addGuess(guess, spelling, (twin === NONE ? 1 : 0.5) / spellings.length);
    if (twin === NONE) return;
    for (const event of events.children(twin))
      guess[events.tag[event]] += (0.5 * events.count[event]) / events.count[twin];
  }

  private inOtherCase(text: string, lower: string): number {
    const inLower = lower === text ? NONE : this.forms.find(lower);
    if (inLower !== NONE) return inLower;
    const [initial = ''] = lower;
    const capitalised = initial.toUpperCase() + lower.slice(initial.length);
    return capitalised === text ? NONE : this.forms.find(capitalised);
  }
}
