const TURN_MILLISECONDS = 25;

/** Unfinished computations, the latest last. Each advances by a step, and says whether it has ended. */
const waiting: (() => boolean)[] = [];

function takeTurn(): void {
  const end = performance.now() + TURN_MILLISECONDS;
  while (waiting.length > 0 && performance.now() < end) if (waiting[waiting.length - 1]()) waiting.pop();
  if (waiting.length > 0) setTimeout(takeTurn);
}

/**
 * Runs a long computation in short turns, between which other queries are answered. The latest goes first: whoever
 * asked for an earlier one has most likely moved on.
 */
export function inTurns<Result>(steps: Generator<void, Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const advance = (): boolean => {
      try {
        const step = steps.next();
        if (step.done) resolve(step.value);
        return step.done === true;
      } catch (error) {
        reject(error);
        return true;
      }
    };
    if (waiting.push(advance) === 1) setTimeout(takeTurn);
  });
}
