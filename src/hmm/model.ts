import { historyLength, type Orders } from '../study/tagger-settings.ts';
import type { Counts } from './counts.ts';
import { EmissionEvents } from './emission-events.ts';
import { type Events, transitionEvents } from './events.ts';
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
const BYTES_PER_EMISSION = 37;
const BYTES_PER_COUNT = 24;

/** How many events a model of this order has, and how many of them are counted, not summed. */
function countUpTo({ length, longest }: Events, order: number): { events: number; counted: number } {
  let events = 0;
  let counted = 0;
  for (let event = 0; event < length.length; event++) {
    if (length[event] > order) continue;
    events++;
    if (length[event] === order || longest[event] > 0) counted++;
  }
  return { events, counted };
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
    this.emissions = new EmissionEvents(counts);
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
    const { events, counted } = countUpTo(this.emissions, orders.emissionOrder);
    return BYTES_PER_GRAM * grams.events + BYTES_PER_EMISSION * events + BYTES_PER_COUNT * counted;
  }

  /**
   * Gives the tables' memory back now; nothing may use them afterwards. A browser's collector would leave them until
   * the next ones are built. Node 20 cannot do this, and collects sooner.
   */
  release(): void {
    const parts = [this.transitions, this.emissions, this.followers, this.byTagOrder, this.byEmissionOrder].flat();
    for (const table of parts.flatMap((part) => Object.values(part))) {
      if (ArrayBuffer.isView(table) && table.buffer instanceof ArrayBuffer) table.buffer.transfer?.(0);
    }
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
