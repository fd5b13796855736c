import type { Weighed } from './actions.ts';
import { Configuration } from './configuration.ts';

/** A sentence's greedy parse. */
export interface Path {
  end: Configuration;
  /** Per step, the actions on offer, best first. Empty unless they were asked for. */
  choices: Weighed[][];
  /** Its first word, among the tokens of its batch. */
  token: number;
}

/** A parser that has gone wrong could swap for n² steps. UUParser stops it at about the same number. */
const SWAPS_PER_WORD = 2;

/** Where the parse of `length` words starts. */
export function initialConfiguration(length: number): Configuration {
  return new Configuration(length, SWAPS_PER_WORD * (length + 1));
}
