// Counts summed over contexts of every length. They hold every order up to the one that was counted.
import { IntList } from '../base/int-list.ts';
import type { Counts } from './counts.ts';
import { PairTable } from './pair-table.ts';
import { EMPTY, NONE, type TagGrams } from './tag-grams.ts';

/** Events are pairs of (context, outcome), as columns. Each is also an event in every shorter context. */
export interface Events {
  /** The number of tags in the context. */
  length: Int8Array;
  /** The same outcome in the context without its oldest tag, or `NONE`. It has a lower id. */
  shorter: Int32Array;
  count: Int32Array;
  /** How often this was the longest context counted. */
  longest: Int32Array;
  /** The count of all the events in the same context. */
  total: Int32Array;
}

/** Event `f` is form `f` in no context. */
export interface EmissionEvents extends Events {
  /** An event is the pair (its `shorter`, its context's oldest tag). */
  trie: PairTable;
  /** Per event, a bit for each tag that lengthens it; tags 32 apart share one. */
  olderTags: Int32Array;
}

function sum(grams: TagGrams, context: Int32Array, shorter: Int32Array, longest: Int32Array): Events {
  const count = longest.slice();
  const length = new Int8Array(count.length);
  const total = new Int32Array(count.length);
  const contextTotal = new Int32Array(grams.table.size);
  for (let event = count.length - 1; event >= 0; event--) {
    contextTotal[context[event]] += count[event];
    if (shorter[event] !== NONE) count[shorter[event]] += count[event];
  }
  for (let event = 0; event < count.length; event++) {
    length[event] = grams.length(context[event]);
    total[event] = contextTotal[context[event]];
  }
  return { length, shorter, count, longest, total };
}

/** Event `g` is gram `g`: its newest tag after its others. */
export function transitionEvents({ grams }: Counts): Events {
  const { table } = grams;
  const context = new Int32Array(table.size);
  const shorter = new Int32Array(table.size).fill(NONE);
  const longest = new Int32Array(table.size);
  for (let gram = EMPTY + 1; gram < table.size; gram++) {
    context[gram] = table.first(gram);
    if (context[gram] !== EMPTY) shorter[gram] = grams.tail(gram);
    longest[gram] = table.count(gram);
  }
  return sum(grams, context, shorter, longest);
}

export function emissionEvents({ grams, emissions, forms }: Counts): EmissionEvents {
  const oldestTag = new Int32Array(grams.table.size);
  for (let gram = EMPTY + 1; gram < oldestTag.length; gram++) {
    const head = grams.table.first(gram);
    oldestTag[gram] = head === EMPTY ? grams.table.second(gram) : oldestTag[head];
  }
  const trie = new PairTable(forms.size + 1.5 * emissions.size);
  const context = new IntList();
  for (let form = 0; form < forms.size; form++) {
    trie.add(NONE, form, 0);
    context.push(EMPTY);
  }
  const eventOf = (gram: number, form: number): number => {
    if (gram === EMPTY) return form;
    const event = trie.add(eventOf(grams.tail(gram), form), oldestTag[gram], 0);
    if (event === context.length) context.push(gram);
    return event;
  };
  for (let id = 0; id < emissions.size; id++) {
    trie.increase(eventOf(emissions.first(id), emissions.second(id)), emissions.count(id));
  }
  const shorter = new Int32Array(trie.size);
  const longest = new Int32Array(trie.size);
  const olderTags = new Int32Array(trie.size);
  for (let event = 0; event < trie.size; event++) {
    shorter[event] = trie.first(event);
    longest[event] = trie.count(event);
    if (shorter[event] !== NONE) olderTags[shorter[event]] |= 1 << trie.second(event);
  }
  return { ...sum(grams, context.items, shorter, longest), trie, olderTags };
}
