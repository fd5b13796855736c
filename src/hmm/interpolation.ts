import { IntList } from '../base/int-list.ts';
import { PairTable } from './pair-table.ts';
import { EMPTY, NONE, type TagGrams } from './tag-grams.ts';

/** Events are pairs of (context, outcome). Each is also an event in every shorter context. */
interface Events {
  table: PairTable;
  /** Per event, the same outcome in the context without its oldest tag, or `NONE`. It has a lower id. */
  shorter: Int32Array;
  /** Per event, how often this was the longest context counted. */
  longest: Int32Array;
  /** Per gram, the number of events in that context. */
  contextTotal: Int32Array;
}

/** P(outcome | context) = Σ weights[k] · relative frequency of the outcome after the context's last k tags. */
export interface Distribution {
  /** The (context, outcome) pairs seen, with their counts. */
  events: PairTable;
  /** Per event. A pair that was not seen adds nothing, so it is as likely as its longest part that was. */
  logProbability: Float32Array;
  weights: number[];
}

function sumEvents(counted: PairTable, grams: TagGrams, order: number): Events {
  const table = new PairTable(counted.size * 2);
  const shorter = new IntList();
  const eventOf = (context: number, outcome: number): number => {
    const known = table.find(context, outcome);
    if (known !== NONE) return known;
    shorter.push(context === EMPTY ? NONE : eventOf(grams.tail(context), outcome));
    return table.add(context, outcome, 0);
  };
  for (let id = 0; id < counted.size; id++) {
    if (counted.count(id) === 0) continue;
    table.increase(eventOf(grams.last(counted.first(id), order), counted.second(id)), counted.count(id));
  }
  const longest = new Int32Array(table.size);
  for (let event = 0; event < table.size; event++) longest[event] = table.count(event);
  const contextTotal = new Int32Array(grams.table.size);
  for (let event = table.size - 1; event >= 0; event--) {
    contextTotal[table.first(event)] += table.count(event);
    if (shorter.items[event] !== NONE) table.increase(shorter.items[event], table.count(event));
  }
  return { table, shorter: shorter.items, longest, contextTotal };
}

/**
 * Deleted interpolation: each token votes for the context length that predicts it best once it is taken out of the
 * counts. Ties go to the longer context, and an outcome seen once has no vote. Every length starts with one vote, so
 * that no sequence is impossible however small the corpus.
 */
function estimateWeights({ table, shorter, longest, contextTotal }: Events, grams: TagGrams, order: number): number[] {
  const votes = new Array<number>(order + 1).fill(1);
  for (let event = 0; event < table.size; event++) {
    if (longest[event] === 0) continue;
    let bestRatio = 0;
    let bestContext = NONE;
    for (let part = event; part !== NONE; part = shorter[part]) {
      if (table.count(part) === 1) continue;
      const ratio = (table.count(part) - 1) / (contextTotal[table.first(part)] - 1);
      if (ratio > bestRatio) {
        bestRatio = ratio;
        bestContext = table.first(part);
      }
    }
    if (bestContext !== NONE) votes[grams.length(bestContext)] += longest[event];
  }
  const total = votes.reduce((sum, vote) => sum + vote);
  return votes.map((vote) => vote / total);
}

/** The distribution of the counted (context, outcome) pairs, on contexts of at most `order` tags. */
export function interpolate(counted: PairTable, grams: TagGrams, order: number): Distribution {
  const events = sumEvents(counted, grams, order);
  const { table, shorter, contextTotal } = events;
  const weights = estimateWeights(events, grams, order);
  const probability = new Float32Array(table.size);
  for (let event = 0; event < table.size; event++) {
    const context = table.first(event);
    const term = (weights[grams.length(context)] * table.count(event)) / contextTotal[context];
    probability[event] = context === EMPTY ? term : term + probability[shorter[event]];
  }
  for (let event = 0; event < table.size; event++) probability[event] = Math.log(probability[event]);
  return { events: table, logProbability: probability, weights };
}
