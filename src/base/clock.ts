export interface Clock {
  kind: 'cpu' | 'wall';
  seconds(): number;
}

/** What work is timed by. Browsers tell only the time that has passed. */
export let clock: Clock = { kind: 'wall', seconds: () => performance.now() / 1000 };

export function useClock(better: Clock): void {
  clock = better;
}
