import { historyLength, type Orders } from '../study/tagger-settings.ts';
import type { Counts } from './counts.ts';
import { type EmissionEvents, type Events, emissionEvents, transitionEvents } from './events.ts';
import { Followers } from './followers.ts';
import { type Distribution, interpolate } from './interpolation.ts';
import { NONE } from './tag-grams.ts';

export interface EmissionDistribution extends Distribution {
  /** Per event, the highest `logProbability` that it or any longer event has. */
  ceiling: Float32Array;
}

/** The hidden Markov model of one pair of orders. */
export interface Model {
  orders: Orders;
  /** Its events are the grams. */
  transition: Distribution;
  emission: EmissionDistribution;
}

/** What the tables of counts, sums, probabilities and the decoder take, with hash tables a third full. */
const BYTES_PER_GRAM = 89;
const BYTES_PER_EMISSION = 77;

function countUpTo({ length }: Events, order: number): number {
  let count = 0;
  for (let event = 0; event < length.length; event++) if (length[event] <= order) count++;
  return count;
}

/** The models that some counts hold: one for each pair of orders up to those counted. They share all that they can. */
export class ModelFamily {
  readonly transitions: Events;
  readonly emissions: EmissionEvents;
  readonly followers: Followers;
  private readonly byTagOrder: Distribution[] = [];
  private readonly byEmissionOrder: EmissionDistribution[] = [];

  /** The counts must not change while this is in use. */
  constructor(readonly counts: Counts) {
    this.transitions = transitionEvents(counts);
    this.emissions = emissionEvents(counts);
    this.followers = new Followers(counts.grams);
  }

  model(orders: Orders = this.counts.settings): Model {
    const { tagOrder, emissionOrder } = orders;
    this.byTagOrder[tagOrder] ??= interpolate(this.transitions, tagOrder);
    this.byEmissionOrder[emissionOrder] ??= this.estimateEmission(emissionOrder);
    return { orders, transition: this.byTagOrder[tagOrder], emission: this.byEmissionOrder[emissionOrder] };
  }

  /** About how much memory a model of these orders needs on its own. */
  bytes(orders: Orders): number {
    const grams = countUpTo(this.transitions, historyLength(orders));
    return BYTES_PER_GRAM * grams + BYTES_PER_EMISSION * countUpTo(this.emissions, orders.emissionOrder);
  }

  private estimateEmission(order: number): EmissionDistribution {
    const { shorter } = this.emissions;
    const distribution = interpolate(this.emissions, order);
    const ceiling = distribution.logProbability.slice();
    for (let event = ceiling.length - 1; event >= 0; event--) {
      const part = shorter[event];
      if (part !== NONE && ceiling[event] > ceiling[part]) ceiling[part] = ceiling[event];
    }
    return { ...distribution, ceiling };
  }
}
