import type { Counts } from './counts.ts';
import type { Events } from './events.ts';
import { EMPTY, NONE } from './tag-grams.ts';

/**
 * A tree for each form. Event `f` is form `f` in no context, and each step down adds an older tag. An event's
 * children lie side by side, and a form's events together, so that tagging a word touches little memory.
 */
export class EmissionEvents implements Events {
  length: Int8Array;
  shorter: Int32Array;
  count: Int32Array;
  readonly longest: Int32Array;
  readonly total: Int32Array;
  /** The oldest tag of the context. */
  readonly tag: Int32Array;
  private readonly firstChild: Int32Array;
  /** A bit for the tag of each child; tags 32 apart share one. */
  private readonly childTags: Int32Array;

  constructor(counts: Counts) {
    // The system gives memory only to the pages that are written.
    const most = counts.forms.size + counts.settings.emissionOrder * counts.emissions.size;
    this.length = new Int8Array(most);
    this.shorter = new Int32Array(most);
    this.count = new Int32Array(most);
    this.longest = new Int32Array(most);
    this.total = new Int32Array(most);
    this.tag = new Int32Array(most);
    this.firstChild = new Int32Array(most);
    this.childTags = new Int32Array(most);
    const size = this.grow(counts);
    this.length = this.length.subarray(0, size);
    this.shorter = this.shorter.subarray(0, size);
    this.count = this.count.subarray(0, size);
  }

  /** The event with `tag` before its context, or `NONE`. */
  child(event: number, tag: number): number {
    if ((this.childTags[event] & (1 << tag)) === 0) return NONE;
    for (let child = this.firstChild[event]; this.shorter[child] === event; child++) {
      if (this.tag[child] === tag) return child;
    }
    return NONE;
  }

  children(event: number): number[] {
    const children: number[] = [];
    for (let child = this.firstChild[event]; this.shorter[child] === event; child++) children.push(child);
    return children;
  }

  /** Deals each event's rows of counts out to its children. Gives the number of events. */
  private grow({ grams, emissions, forms, tags }: Counts): number {
    const { length, shorter, count, longest, total, firstChild, childTags } = this;
    const contextTotal = new Int32Array(grams.table.size);
    // An event's rows are a linked list. Until the event is split, `firstChild` holds the first.
    const nextRow = new Int32Array(emissions.size);
    firstChild.fill(NONE, 0, forms.size);
    for (let row = emissions.size - 1; row >= 0; row--) {
      nextRow[row] = firstChild[emissions.second(row)];
      firstChild[emissions.second(row)] = row;
      contextTotal[emissions.first(row)] += emissions.count(row);
    }
    for (let gram = contextTotal.length - 1; gram > EMPTY; gram--) contextTotal[grams.tail(gram)] += contextTotal[gram];

    const childOfTag = new Int32Array(tags.size);
    const lastRowOfTag = new Int32Array(tags.size);
    let size = forms.size;
    const split = (event: number): void => {
      const first = size;
      for (let row = firstChild[event], next = NONE; row !== NONE; row = next) {
        const gram = emissions.first(row);
        next = nextRow[row];
        nextRow[row] = NONE;
        count[event] += emissions.count(row);
        if (grams.length(gram) === length[event]) {
          longest[event] += emissions.count(row);
          continue;
        }
        const tag = grams.tagBefore(gram, length[event]);
        if (childOfTag[tag] >= first) {
          nextRow[lastRowOfTag[tag]] = row;
        } else {
          const child = size++;
          childOfTag[tag] = child;
          childTags[event] |= 1 << tag;
          this.tag[child] = tag;
          shorter[child] = event;
          length[child] = length[event] + 1;
          total[child] = contextTotal[grams.last(gram, length[child])];
          firstChild[child] = row;
        }
        lastRowOfTag[tag] = row;
      }
      firstChild[event] = first;
      for (let child = first, end = size; child < end; child++) split(child);
    };
    shorter.fill(NONE, 0, forms.size);
    total.fill(contextTotal[EMPTY], 0, forms.size);
    for (let form = 0; form < forms.size; form++) split(form);
    return size;
  }
}
