// Counts summed over contexts of every length. They hold every order up to the one that was counted.
import type { Counts } from './counts.ts';
import { EMPTY, NONE } from './tag-grams.ts';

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

/** Event `g` is gram `g`: its newest tag after its others. */
export function transitionEvents({ grams }: Counts): Events {
  const { table } = grams;
  const length = new Int8Array(table.size);
  const shorter = new Int32Array(table.size).fill(NONE);
  const longest = new Int32Array(table.size);
  const count = new Int32Array(table.size);
  const contextTotal = new Int32Array(table.size);
  for (let gram = table.size - 1; gram > EMPTY; gram--) {
    length[gram] = grams.length(gram) - 1;
    longest[gram] = table.count(gram);
    count[gram] += longest[gram];
    contextTotal[table.first(gram)] += count[gram];
    if (length[gram] === 0) continue;
    shorter[gram] = grams.tail(gram);
    count[shorter[gram]] += count[gram];
  }
  // A gram's context has a lower id, so this overwrites only what has been read.
  for (let gram = table.size - 1; gram > EMPTY; gram--) contextTotal[gram] = contextTotal[table.first(gram)];
  return { length, shorter, count, longest, total: contextTotal };
}
